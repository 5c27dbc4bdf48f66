// Giving the process back as os::init_2 found it.
#pragma once

#include <sys/resource.h>

namespace minispot::os {

// Undoes as much of init_2 as has run. `threads_remain` tells of abandoned daemon threads.
void exit_2(bool threads_remain);

// Raises a soft limit until exit_2, as far as the hard one allows. Returns the limit that is then in force.
rlim_t raise_limit(int resource, rlim_t wanted);

}  // namespace minispot::os
