// Roots: the references outside the heap that the collector knows of, and keeps right.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "objects.hpp"

namespace [[gnu::visibility("default")]] minispot {

namespace detail {
struct WeakEntry;
}

#pragma GCC diagnostic push
#if __GNUC__ >= 12
#pragma GCC diagnostic ignored "-Wdangling-pointer"  // It cannot see that each Local unlinks itself.
#endif
// A Ref that follows its object. It belongs to the thread that made it, and costs a few stores.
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
  friend class Roots;
  void unlink_from_middle() const;
  Local* _next;
};
#pragma GCC diagnostic pop

// What a RootSource shows its references to. Each call may rewrite its argument, which may be a copy that
// you then write back. Null and immediates are left alone.
class RootVisitor {
 public:
  void visit(Ref& slot) {
    if (!slot.is_object() || _skipped.contains(slot.bits())) return;
    if (const Ref moved = visit_object(slot); moved != slot) slot = moved;
  }

  // A word whose bits under `mask` are those of a Ref. The other bits, such as a NaN box's tag, are kept.
  void visit(std::uint64_t& word, std::uint64_t mask = UINT64_MAX) {
    Ref slot = Ref::from_bits(word & mask);
    visit(slot);
    if (slot.bits() != (word & mask)) word = (word & ~mask) | slot.bits();
  }

 protected:
  explicit RootVisitor(detail::AddressRange skipped = {}) : _skipped(skipped) {}
  ~RootVisitor() = default;
  virtual Ref visit_object(Ref object) = 0;

 private:
  detail::AddressRange _skipped;
};

// Roots of any shape: frames with stack maps, NaN-boxed values, your own tables. The function must show each
// reference once. A collection calls it more than once, on any thread, and beside other sources' functions.
// It must not throw, look inside an object, or make or destroy a root. Any thread may destroy a RootSource.
class RootSource {
 public:
  explicit RootSource(std::function<void(RootVisitor&)> roots_do, const char* name = "RootSource");
  ~RootSource();
  RootSource(const RootSource&) = delete;
  RootSource& operator=(const RootSource&) = delete;

 private:
  friend class Roots;
  std::function<void(RootVisitor&)> _roots_do;
  const char* _name;
};

// Makes roots of slots in your own memory, such as an operand stack or a fiber. Any thread may destroy it.
class RootRange {
 public:
  explicit RootRange(std::span<Ref> slots);
  explicit RootRange(std::vector<Ref>& slots);  // Whatever it holds at the time.
  RootRange(Ref* base, Ref* const* top);        // From `base` to wherever `*top` points at the time.
  ~RootRange();
  RootRange(const RootRange&) = delete;
  RootRange& operator=(const RootRange&) = delete;

 private:
  friend class Roots;
  explicit RootRange(std::function<std::span<Ref>()> slots);

  std::function<std::span<Ref>()> _slots;
  RootRange* _previous = nullptr;
  RootRange* _next = nullptr;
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
// A cleanup may allocate, and must not throw. Destroying every copy of the Weak cancels it, if not yet due.
class Weak {
 public:
  Weak() = default;
  explicit Weak(Ref object, std::function<void()> cleanup = nullptr);

  Ref get() const;

  // Lets the cleanup outlive this handle, which is then empty.
  void detach();

 private:
  std::shared_ptr<detail::WeakEntry> _entry;
};

}  // namespace minispot
