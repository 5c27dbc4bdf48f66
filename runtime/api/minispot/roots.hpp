// Roots: the references outside the heap that the collector knows of, and keeps right.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include <minispot/root_visitor.hpp>

namespace [[gnu::visibility("default")]] minispot {

#pragma GCC diagnostic push
#if __GNUC__ >= 12
#pragma GCC diagnostic ignored "-Wdangling-pointer"  // It cannot see that each Local unlinks itself.
#endif
// A Ref that follows its object. It belongs to the thread or Coroutine that made it, and costs a few stores.
// Locals may end in any order, but the newest is the cheapest.
class Local : public Ref {
 public:
  Local(Ref value = Ref()) : Ref(value), _next(detail::mutator.locals) { detail::mutator.locals = this; }
  Local(const Local& other) : Local(Ref(other)) {}
  Local& operator=(const Local& other) { return *this = Ref(other); }  // NOLINT(*-self-assignment)
  Local& operator=(Ref value) { return Ref::operator=(value), *this; }
  ~Local() {
    if (detail::mutator.locals != this) [[unlikely]] {
      unlink_from_middle();
    } else {
      detail::mutator.locals = _next;
    }
  }

 private:
  friend struct StackRoots;
  void unlink_from_middle() const;
  Local* _next;
  Local** _link;  // Set only if it has moved to the second list.
};
#pragma GCC diagnostic pop

// What a RootRange and a RootSource share. Any thread may destroy either.
class RootHolder {
 public:
  RootHolder(const RootHolder&) = delete;
  RootHolder& operator=(const RootHolder&) = delete;

  // A promise that you will neither change nor add a root until thaw(), as with a fiber that sleeps. Young
  // collections then skip these roots, once their objects are old. You may still read them.
  void freeze() { _is_frozen = true; }
  void thaw() { _is_frozen = _is_all_old = _has_checksum = false; }

 protected:
  RootHolder() = default;
  ~RootHolder() = default;

 private:
  friend class Roots;
  std::uint32_t _position = 0;
  bool _is_frozen = false;
  bool _is_all_old = false;
  bool _has_checksum = false;  // Under a debugging flag: of the frozen roots, as the last pause left them.
  std::uint64_t _checksum = 0;
};

// Roots of any shape: frames with stack maps, NaN-boxed values, your own tables. The function must show each
// reference, and may show one twice. A collection calls it more than once, on any thread, and beside other
// sources' functions. It must not throw, look inside an object, or make or destroy a root or a Class.
class RootSource : public RootHolder {
 public:
  explicit RootSource(std::function<void(RootVisitor&)> roots_do, const char* name = "RootSource");
  ~RootSource();

 private:
  friend class Roots;
  std::function<void(RootVisitor&)> _roots_do;
  const char* _name;                            // For path_from_root.
  bool _has_moved = false, _has_young = false;  // What the collection in progress has found of its objects.
};

// Makes roots of slots in your own memory, such as an operand stack or a fiber. Ranges may overlap.
class RootRange : public RootHolder {
 public:
  explicit RootRange(std::span<Ref> slots);
  explicit RootRange(std::vector<Ref>& slots);  // Whatever it holds at the time.
  RootRange(Ref* base, Ref* const* top);        // From `base` to wherever `*top` points at the time.
  ~RootRange();

 private:
  friend class Roots;
  std::span<Ref> _fixed;
  Ref* const* _top = nullptr;
  std::vector<Ref>* _vector = nullptr;
  std::span<Ref> _affected;  // The slots that the collection in progress may have to change.
};

// A Ref that follows its object, and that threads may share. Making one takes a lock.
class Global : public Ref {
 public:
  Global(Ref value = Ref()) : Ref(value) {}
  Global(const Global& other) : Ref(other) {}
  Global& operator=(const Global& other) { return *this = Ref(other); }  // NOLINT(*-self-assignment)
  Global& operator=(Ref value) { return Ref::operator=(value), *this; }

 private:
  RootRange _root{std::span(static_cast<Ref*>(this), 1)};
};

// Follows an object without keeping it alive. Once a collection finds the object dead, get() is null and
// the cleanup runs, on the thread that caused the collection, before its collection point returns.
// A cleanup may allocate. What it throws is printed.
// Destroying every copy of the Weak cancels it, if not yet due.
class Weak {
 public:
  Weak() = default;
  explicit Weak(Ref object, std::function<void()> cleanup = nullptr);
  Weak(const Weak& other);
  Weak(Weak&& other) noexcept : _slot(std::exchange(other._slot, nullptr)) {}
  Weak& operator=(Weak other) noexcept { return std::swap(_slot, other._slot), *this; }
  ~Weak() {
    if (_slot != nullptr) release();
  }

  Ref get() const { return _slot != nullptr ? *_slot : Ref(); }

  // Lets the cleanup outlive this handle, which is then empty.
  void detach();

 private:
  void release() const;
  Ref* _slot = nullptr;
};

// Runs once, like a Weak's cleanup, when nothing else can reach the object. It gets the object, whole, and
// may make it reachable again. Weaks and ephemerons let go of it only when it dies after that.
void add_finalizer(Ref object, std::function<void(Ref)> finalizer);

}  // namespace minispot
