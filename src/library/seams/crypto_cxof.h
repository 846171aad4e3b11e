#include "../../core/entry_points.h"
