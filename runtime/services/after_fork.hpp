// The child of a fork has only the thread that forked. So the VM stops there: the child's signals act as they
// did before the boot, objects can be read and written but not made, and ~VM does nothing.
#pragma once

namespace minispot {

void watch_for_forks();

}  // namespace minispot
