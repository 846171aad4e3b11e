// Runs an image on an AVR under simavr, with simavr's cycles as its counter.
// Usage: avr CHIP IMAGE.bin
#include <initializer_list>

#include "avr_core.h"
#include "console.h"

namespace {

// In a gap between the chip's own registers, as in platforms/atmega1284p/hal.S.
enum Register { kData = 0xF0, kFlush, kLatch, kCycles = 0xF8 };
constexpr int kCyclesBetweenChecks = 64;

void Write(avr_t* avr, avr_io_addr_t address, uint8_t value, void*) {
  if (address == kData) WriteToHost(value);
  if (address == kFlush) FlushToHost();
  if (address != kLatch) return;
  for (int i = 0; i < 8; i++) avr->data[kCycles + i] = static_cast<uint8_t>(avr->cycle >> 8 * i);
}

}  // namespace

int main(int argc, char** argv) {
  avr_t* avr = argc == 3 ? OpenAvr(argv[1]) : nullptr;
  if (!avr) return EXIT_FAILURE;
  LoadImage(argv[2], avr->flash, avr->flashend + 1);
  avr_register_io_read(
      avr, kData, [](avr_t*, avr_io_addr_t, void*) { return ReadFromHost(); }, nullptr);
  for (const Register each : {kData, kFlush, kLatch}) {
    avr_register_io_write(avr, each, Write, nullptr);
  }
  avr->data[R_SPH] = avr->ramend >> 8;

  // The stack is first in RAM, just above the registers.
  while (RunAvr(avr, kCyclesBetweenChecks)) {
    if (Pair(avr, R_SPL) < avr->ioend || Pair(avr, R_SPL) > avr->ramend) {
      std::fprintf(stderr, "stack overflow near pc %#x\n", avr->pc);
      return EXIT_FAILURE;
    }
  }
  std::fprintf(stderr, "an illegal instruction or an access outside the memory at pc %#x\n",
               avr->pc);
  return EXIT_FAILURE;
}
