// The page is built without os/machine/machine.cpp, which asks a kernel.
#include "flags/diagnostics.hpp"
#include "os/machine/machine.hpp"

minispot::Machine minispot::Machine::live() { throw UsageError("a page has no machine of its own"); }
