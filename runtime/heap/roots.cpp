#include "runtime/heap/roots.hpp"

#include <list>
#include <mutex>
#include <utility>

namespace minispot {

namespace {

struct Registry {
  std::mutex lock;
  RootRange* ranges = nullptr;
  std::list<RootSource*> sources;
  std::list<detail::WeakEntry*> weaks;
  std::vector<std::function<void()>> due_cleanups;
};

// Never destroyed, since an embedder's static Globals may outlast this file's statics.
Registry& registry() {
  static Registry& the_registry = *new Registry;
  return the_registry;
}

oop* as_slot(Ref& ref) {
  static_assert(sizeof(Ref) == sizeof(oop) && std::is_standard_layout_v<Ref>);
  return reinterpret_cast<oop*>(&ref);
}

void clear_slot(oop* slot) {
  if (is_reference(*slot)) *slot = 0;
}

}  // namespace

void Local::unlink_from_middle() const {
  Local* newer = detail::mutator.locals;
  while (newer != nullptr && newer->_next != this) newer = newer->_next;
  assert(newer != nullptr && "a Local must end on the thread that made it");
  newer->_next = _next;
}

RootRange::RootRange(std::span<Ref> slots) : RootRange([slots] { return slots; }) {}
RootRange::RootRange(std::vector<Ref>& slots) : RootRange([&slots] { return std::span(slots); }) {}
RootRange::RootRange(Ref* base, Ref* const* top) : RootRange([base, top] { return std::span(base, *top); }) {}

RootRange::RootRange(std::function<std::span<Ref>()> slots) : _slots(std::move(slots)) {
  const std::lock_guard lock(registry().lock);
  _next = std::exchange(registry().ranges, this);
  if (_next != nullptr) _next->_previous = this;
}

RootRange::~RootRange() {
  const std::lock_guard lock(registry().lock);
  (_previous != nullptr ? _previous->_next : registry().ranges) = _next;
  if (_next != nullptr) _next->_previous = _previous;
}

RootSource::RootSource(std::function<void(RootVisitor&)> roots_do, const char* name)
    : _roots_do(std::move(roots_do)), _name(name) {
  const std::lock_guard lock(registry().lock);
  registry().sources.push_back(this);
}

RootSource::~RootSource() {
  const std::lock_guard lock(registry().lock);
  registry().sources.remove(this);
}

void Roots::sources_do(const std::function<Ref(Ref)>& function) {
  struct Visitor final : RootVisitor {
    explicit Visitor(const std::function<Ref(Ref)>& called) : call(called) {}
    Ref visit_object(Ref object) override { return call(object); }
    const std::function<Ref(Ref)>& call;
  } visitor(function);
  for (const RootSource* source : registry().sources) source->_roots_do(visitor);
}

// A cleanup may own Globals and Weaks, so it is never destroyed under the lock.
struct detail::WeakEntry {
  WeakEntry(Ref referent, std::function<void()> on_death) : object(referent), cleanup(std::move(on_death)) {
    const std::lock_guard lock(registry().lock);
    position = registry().weaks.insert(registry().weaks.end(), this);
  }
  ~WeakEntry() {
    const std::lock_guard lock(registry().lock);
    registry().weaks.erase(position);
  }

  Ref object;
  std::function<void()> cleanup;
  std::shared_ptr<WeakEntry> self;  // Keeps a detached entry until its object dies.
  std::list<WeakEntry*>::iterator position;
};

Weak::Weak(Ref object, std::function<void()> cleanup) {
  if (cleanup && !object.is_object()) throw std::invalid_argument("only an object can have a cleanup");
  _entry = std::make_shared<detail::WeakEntry>(object, std::move(cleanup));
}

Ref Weak::get() const { return _entry ? _entry->object : Ref(); }

void Weak::detach() {
  const std::shared_ptr<detail::WeakEntry> entry = std::move(_entry);
  const std::lock_guard lock(registry().lock);
  if (entry && entry->cleanup) entry->self = entry;
}

void Roots::locals_do(const detail::Mutator& mutator, const OopClosure& closure) {
  for (Local* local = mutator.locals; local != nullptr; local = local->_next) closure(as_slot(*local));
}

void Roots::ranges_do(const OopClosure& closure) {
  for (const RootRange* range = registry().ranges; range != nullptr; range = range->_next) {
    for (Ref& ref : range->_slots()) closure(as_slot(ref));
  }
}

void Roots::weaks_do(const OopClosure& closure) {
  for (detail::WeakEntry* entry : registry().weaks) closure(as_slot(entry->object));
}

void Roots::find_due_cleanups() {
  for (detail::WeakEntry* entry : registry().weaks) {
    if (!entry->object.is_null() || !entry->cleanup) continue;
    registry().due_cleanups.emplace_back(
        [cleanup = std::exchange(entry->cleanup, nullptr), self = std::move(entry->self)] { cleanup(); });
  }
}

void Roots::collect(CollectedHeap& heap, const GCRequest& request,
                    std::span<detail::Mutator* const> mutators) {
  std::vector<Ref> shown;
  const auto strong_do = [&](const OopClosure& closure) {
    for (Ref& ref : shown) closure(as_slot(ref));
    for (const detail::Mutator* mutator : mutators) locals_do(*mutator, closure);
    ranges_do(closure);
  };
  const std::lock_guard lock(registry().lock);
  sources_do([&](Ref object) { return shown.emplace_back(object); });
  heap.collect(request, {strong_do, weaks_do, static_cast<unsigned>(mutators.size())});
  std::size_t next = 0;
  sources_do([&](Ref) { return shown[next++]; });
  find_due_cleanups();
}

void Roots::run_cleanups() noexcept {
  std::vector<std::function<void()>> due;
  {
    const std::lock_guard lock(registry().lock);
    due.swap(registry().due_cleanups);
  }
  for (const auto& cleanup : due) cleanup();
}

void Roots::clear() {
  std::vector<std::function<void()>> dropped;
  const std::lock_guard lock(registry().lock);
  ranges_do(clear_slot);
  weaks_do(clear_slot);
  find_due_cleanups();
  dropped.swap(registry().due_cleanups);
}

void Roots::clear_locals(const detail::Mutator& mutator) { locals_do(mutator, clear_slot); }

}  // namespace minispot
