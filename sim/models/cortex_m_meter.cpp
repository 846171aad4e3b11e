// The cycle meter for an engine that Python owns; see lwcbench/models/cortex_m.py.
#include "cycle_meter.h"

extern "C" {
CycleMeter* meter_attach(uc_engine* engine, int is_m4) { return new CycleMeter(engine, is_m4); }
uint64_t meter_cycles(const CycleMeter* meter) { return meter->cycles(); }
void meter_free(CycleMeter* meter) { delete meter; }
}
