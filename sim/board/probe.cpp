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

Probe::Probe(ScanChain& chain, std::function<void()> reset_system, std::function<void()> after_edge)
    : chain_(chain), reset_system_(std::move(reset_system)), after_edge_(std::move(after_edge)) {
  sockaddr_in address = {};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t length = sizeof address;
  listener_ = Must(socket(AF_INET, SOCK_STREAM, 0), "opening the JTAG port");
  Must(bind(listener_, reinterpret_cast<sockaddr*>(&address), length), "binding the JTAG port");
  Must(listen(listener_, 4), "listening on the JTAG port");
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
  std::string answers;
  for (ssize_t i = 0; i < count; i++) Obey(commands[i], answers);
  if (!answers.empty()) send(client_, answers.data(), answers.size(), MSG_NOSIGNAL);
}

void Probe::Unplug() {
  HangUp();
  close(listener_);
  listener_ = -1;
}

// The LED commands mean nothing here, and a client that quits also closes its socket.
void Probe::Obey(char command, std::string& answers) {
  if (command >= '0' && command <= '7') {
    const bool tck = command & 4;
    if (tck && !tck_) {
      chain_.RisingEdge(command & 2, command & 1);
      after_edge_();
    }
    tck_ = tck;
  } else if (command == 'R') {
    answers += chain_.Tdo() ? '1' : '0';
  } else if (command >= 'r' && command <= 'u') {
    if ((command - 'r') & 2) chain_.Reset();
    SetSrst((command - 'r') & 1);
  }
}

void Probe::SetSrst(bool asserted) {
  if (srst_ && !asserted) reset_system_();
  srst_ = asserted;
}

void Probe::HangUp() {
  close(client_);
  client_ = -1;
  SetSrst(false);
}
