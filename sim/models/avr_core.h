// simavr's CPU, without its timers and interrupts.
#ifndef MODELS_AVR_CORE_H
#define MODELS_AVR_CORE_H

#include <simavr/sim_avr.h>
#include <simavr/sim_core.h>
#include <simavr/sim_io.h>

#include <cstdlib>

// simavr reports an illegal instruction or a stray access only in its log.
inline thread_local bool avr_has_faulted;

// Null if simavr has no such chip.
inline avr_t* OpenAvr(const char* chip) {
  avr_global_logger_set(
      [](avr_t*, int level, const char*, va_list) { avr_has_faulted |= level == LOG_ERROR; });
  avr_t* avr = avr_make_mcu_by_name(chip);
  if (!avr) return nullptr;
  avr_init(avr);
  // It carries out a stray access after it has reported it, so every address must have memory.
  std::free(avr->data);
  std::free(avr->flash);
  avr->data = static_cast<uint8_t*>(std::calloc((1 << 16) + 64, 1));
  avr->flash = static_cast<uint8_t*>(std::calloc(1 << 24, 1));
  return avr;
}

inline uint32_t Pair(const avr_t* avr, int low) { return avr->data[low] | avr->data[low + 1] << 8; }

// At least one instruction, and about this many cycles. False after a fault.
inline bool RunAvr(avr_t* avr, int cycles) {
  avr_has_faulted = false;
  avr->run_cycle_count = cycles;
  const avr_flashaddr_t next = avr_run_one(avr);
  if (avr_has_faulted || avr->state != cpu_Running) return false;
  avr->pc = next;
  return true;
}

#endif
