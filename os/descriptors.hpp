// File descriptors that the VM keeps open.
#pragma once

#include <fcntl.h>
#include <unistd.h>

namespace minispot::os {

// Where a standard stream is closed, the next file to be opened takes its number, and would get its output.
// So this moves a new descriptor past them. It passes -1 on.
inline int past_standard_streams(int descriptor) {
  if (descriptor < 0 || descriptor > STDERR_FILENO) return descriptor;
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close(descriptor);
  return moved;
}

}  // namespace minispot::os
