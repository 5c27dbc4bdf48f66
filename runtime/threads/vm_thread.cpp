#include "runtime/threads/vm_thread.hpp"

#include <deque>
#include <mutex>

#include "os/log/timeline.hpp"
#include "runtime/threads/safepoint.hpp"
#include "runtime/threads/threads.hpp"

namespace minispot {

namespace {

// Once closed, it still hands out the operations that it holds.
class VMOperationQueue {
 public:
  void open() {
    const std::lock_guard locker(_lock);
    _is_open = true;
  }

  void close() {
    const std::lock_guard locker(_lock);
    _is_open = false;
    _wake_ups.signal();
  }

  bool add(VM_Operation& operation) {
    {
      const std::lock_guard locker(_lock);
      const JavaThread* caller = JavaThread::current();
      if (!_is_open || (caller != nullptr && caller->is_abandoned())) return false;
      _operations.push_back(&operation);
    }
    _wake_ups.signal();
    return true;
  }

  // Null once it is closed and empty.
  VM_Operation* wait_for_next() {
    _wake_ups.wait();
    const std::lock_guard locker(_lock);
    if (_operations.empty()) return nullptr;
    VM_Operation* next = _operations.front();
    _operations.pop_front();
    return next;
  }

 private:
  std::mutex _lock;
  bool _is_open = false;
  std::deque<VM_Operation*> _operations;
  Semaphore _wake_ups;  // One for each operation, and one for closing.
};

class VM_Function : public VM_Operation {
 public:
  VM_Function(const char* name, const std::function<void()>& function) : _name(name), _function(function) {}
  const char* name() const override { return _name; }
  void doit() override { _function(); }

 private:
  const char* _name;
  const std::function<void()>& _function;
};

// Neither has a static destructor: the thread may still run while exit() calls those.
VMOperationQueue& queue = *new VMOperationQueue;
OSThread* vm_thread = nullptr;

}  // namespace

bool VMThread::is_current() {
  const OSThread* thread = OSThread::current();
  return thread != nullptr && thread->type() == ThreadType::vm_thread;
}

void VMThread::create() {
  TIMELINE_STEP("VMThread::create");
  vm_thread = os::create_thread("VM Thread", ThreadType::vm_thread, loop).release();
  os::set_priority(*vm_thread, NearMaxPriority);
  queue.open();
  os::start_thread(*vm_thread);
}

void VMThread::loop() {
  while (VM_Operation* operation = queue.wait_for_next()) {
    if (!operation->skip_operation()) evaluate_operation(*operation);
    operation->_done.signal();
  }
  // end() disarms only the threads on the list, so for the abandoned ones this safepoint never ends.
  SafepointSynchronize::begin();
  Threads::abandon_all();
  SafepointSynchronize::end("Halt");
}

void VMThread::evaluate_operation(VM_Operation& operation) {
  SafepointSynchronize::begin();
  try {
    operation.doit();
  } catch (...) {
    operation._error = std::current_exception();
  }
  SafepointSynchronize::end(operation.name());
}

void VMThread::execute(VM_Operation& operation) {
  if (is_current()) {
    operation.doit();
    return;
  }
  {
    const ThreadBlockInVM blocked;
    if (!queue.add(operation)) throw std::logic_error("no VM is running");
    operation._done.wait();
  }
  if (operation._error) std::rethrow_exception(std::exchange(operation._error, nullptr));
}

void VMThread::execute(const char* name, const std::function<void()>& doit) {
  VM_Function operation(name, doit);
  execute(operation);
}

void VMThread::wait_for_vm_thread_exit() {
  if (vm_thread == nullptr) return;
  TIMELINE_STEP("VMThread::wait_for_vm_thread_exit");
  TIMELINE_ASKED("pthread_join: the VM thread, after its final safepoint");
  queue.close();
  delete std::exchange(vm_thread, nullptr);
}

}  // namespace minispot
