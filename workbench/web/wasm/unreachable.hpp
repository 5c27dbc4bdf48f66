// What a what-if refers to and never calls: the destructor of static objects, the handlers that a boot would
// install, and the questions that only a live machine is asked. Their own files need a real kernel.
#pragma once

#include <sched.h>

#include <cstdlib>

#include "os/reserved_space.hpp"
#include "runtime/services/vm_error.hpp"

minispot::ReservedSpace::~ReservedSpace() { std::abort(); }

bool minispot::VMError::consume(const Fault& /*fault*/) { std::abort(); }
void minispot::VMError::report_and_die(const Fault& /*fault*/) { std::abort(); }

// A newer Emscripten has its own.
[[gnu::weak]] int sched_getaffinity(pid_t /*process*/, size_t /*size*/, cpu_set_t* /*set*/) { std::abort(); }
[[gnu::weak]] int __sched_cpucount(size_t /*size*/, const cpu_set_t* /*set*/) { std::abort(); }
