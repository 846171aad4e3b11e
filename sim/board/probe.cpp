#include "probe.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include "system_call.h"

namespace {
void Enable(int socket, int tcp_option) {
  const int on = 1;
  setsockopt(socket, IPPROTO_TCP, tcp_option, &on, sizeof on);
}
}  // namespace

Probe::Probe() {
  sockaddr_in address = {};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t length = sizeof address;
  listener_ = Must(socket(AF_INET, SOCK_STREAM, 0), "opening the probe's port");
  Must(bind(listener_, reinterpret_cast<sockaddr*>(&address), length), "binding the probe's port");
  Must(listen(listener_, 4), "listening on the probe's port");
  Must(getsockname(listener_, reinterpret_cast<sockaddr*>(&address), &length), "getsockname");
  port_ = ntohs(address.sin_port);
}

void Probe::Serve() {
  if (client_ < 0) {
    client_ = accept(listener_, nullptr, nullptr);
    Enable(client_, TCP_NODELAY);
    return;
  }
  char commands[1 << 16];
  const ssize_t count = recv(client_, commands, sizeof commands, 0);
  if (count <= 0) return HangUp();
  const std::string answers = Obey(std::string(commands, count));
  if (!answers.empty()) send(client_, answers.data(), answers.size(), MSG_NOSIGNAL);
}

void Probe::Unplug() {
  HangUp();
  close(listener_);
  listener_ = -1;
}

void Probe::HangUp() {
  close(client_);
  client_ = -1;
  AfterHangUp();
}
