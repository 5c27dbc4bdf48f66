// minispot.h's objects, classes, roots and heap, over the C++ API.
#include <optional>

#include "runtime/api/c_errors.hpp"
#include "runtime/heap/mutators.hpp"
#include "runtime/heap/stack_roots.hpp"

using namespace minispot;

// The C header spells these out again.
static_assert(
    offsetof(detail::Mutator, top) == offsetof(struct minispot_mutator_, top) &&
    offsetof(detail::Mutator, end) == offsetof(struct minispot_mutator_, end) &&
    offsetof(detail::Mutator, poll_word) == offsetof(struct minispot_mutator_, poll_word) &&
    offsetof(detail::Mutator, stack_limit) == offsetof(struct minispot_mutator_, stack_limit) &&
    offsetof(detail::Mutator, remembered_top) == offsetof(struct minispot_mutator_, remembered_top) &&
    offsetof(detail::Mutator, remembered_end) == offsetof(struct minispot_mutator_, remembered_end) &&
    offsetof(detail::Mutator, collects_only_at_polls) ==
        offsetof(struct minispot_mutator_, collects_only_at_polls) &&
    std::endian::native == std::endian::little && sizeof(detail::AddressRange) == sizeof(minispot_range_));

static Ref as_ref(minispot_ref bits) { return Ref::from_bits(bits); }
static std::span<Ref> as_refs(minispot_ref* slots, size_t count) {
  return {reinterpret_cast<Ref*>(slots), count};
}

static Type as_type(minispot_type type) {
  if (type.words == SIZE_MAX) throw OutOfMemoryError("Requested object size exceeds VM limit");
  return Type::from_header(type.header);
}

// Under a debugging flag, names a frame of roots that its function has left behind.
[[gnu::always_inline]] static inline void check_frames(const void* callers_stack) {
  if (minispot_frames_ != nullptr && Mutators::current() != nullptr && Mutators::is_debugging())
    StackRoots::check_frames(Mutators::running_stack(), callers_stack);
}

// ---- Objects ----

minispot_ref minispot_allocate_slowly_(minispot_type type, minispot_ref* first_slots, size_t count) {
  check_frames(__builtin_frame_address(0));
  return result_of_call(
      [&] { return detail::allocate_slowly(as_type(type), as_refs(first_slots, count)).bits(); });
}

void minispot_remember_(minispot_ref* slot) {
  status_of_call([&] { detail::remember(slot); });
}

size_t minispot_slot_count(minispot_ref object) { return as_ref(object).slot_count(); }
uint32_t minispot_identity_hash_slowly_(minispot_ref ref) { return as_ref(ref).identity_hash(); }

void* minispot_bytes(minispot_ref object, size_t* count) {
  const std::span<std::byte> bytes = as_ref(object).bytes();
  if (count != nullptr) *count = bytes.size();
  return bytes.data();
}

minispot_ref minispot_load_acquire(minispot_ref object, size_t index) {
  return as_ref(object).load_acquire(index).bits();
}

void minispot_store_release(minispot_ref object, size_t index, minispot_ref value) {
  status_of_call([&] { as_ref(object).store_release(index, as_ref(value)); });
}

bool minispot_compare_and_store(minispot_ref object, size_t index, minispot_ref expected,
                                minispot_ref value) {
  return result_of_call(
      [&] { return as_ref(object).compare_and_store(index, as_ref(expected), as_ref(value)); });
}

minispot_status minispot_copy_slots(minispot_ref from, size_t from_index, minispot_ref to, size_t to_index,
                                    size_t count) {
  return status_of_call([&] { copy_slots(as_ref(from), from_index, as_ref(to), to_index, count); });
}

minispot_status minispot_fill_slots(minispot_ref object, size_t index, size_t count, minispot_ref value) {
  return status_of_call([&] { fill_slots(as_ref(object), index, count, as_ref(value)); });
}

minispot_ref minispot_clone(minispot_ref object) {
  return result_of_call([&] { return minispot::clone(as_ref(object)).bits(); });
}

minispot_ref minispot_allocate_pinned(minispot_type type) {
  return result_of_call([&] { return allocate_pinned(as_type(type)).bits(); });
}

minispot_ref minispot_pin(minispot_ref object) {
  return result_of_call([&] { return pin(as_ref(object)).bits(); });
}

bool minispot_is_pinned(minispot_ref object) {
  return result_of_call([&] { return is_pinned(as_ref(object)); });
}

// ---- Classes ----

struct minispot_class : Class {
  using Class::Class;
  void* data = nullptr;
};

minispot_class* minispot_class_new(const char* name, const char* words, minispot_strength strength,
                                   uint8_t tag, void* data) {
  return result_of_call([&] {
    Layout layout = strength == MINISPOT_EPHEMERON ? Layout::ephemeron()
                    : strength == MINISPOT_SOFT    ? Layout::soft()
                                                   : Layout();
    for (const char word : std::string_view(non_null(words, "words"))) {
      if (word != 'r' && word != '-')
        throw std::invalid_argument(std::string("a word is 'r' or '-', not ") + word);
      word == 'r' ? layout.add_reference() : layout.add_raw(sizeof(minispot_ref));
    }
    auto* const klass = new minispot_class(non_null(name, "name"), layout, tag);
    klass->data = data;
    return klass;
  });
}

void minispot_class_free(minispot_class* klass) { delete klass; }
void minispot_class_claim_tag(minispot_class* klass, uint8_t tag) { klass->claim_tag(tag); }

minispot_type minispot_instance(const minispot_class* klass) {
  return {klass->instance().header(), klass->instance().words()};
}

minispot_ref minispot_allocate_array_of(const minispot_class* klass, size_t slots) {
  return result_of_call([&] { return allocate(klass->array(slots)).bits(); });
}

void* minispot_class_data(minispot_ref object) {
  const minispot_class* klass = as_ref(object).class_of<minispot_class>();
  return klass == nullptr ? nullptr : klass->data;
}

// ---- Roots ----

void minispot_register_frames_() { StackRoots::register_frames(); }

struct minispot_roots {
  std::optional<RootRange> range;
  std::optional<RootSource> source;
};

minispot_roots* minispot_add_roots(minispot_ref* slots, size_t count) {
  return result_of_call([&] {
    auto roots = std::make_unique<minispot_roots>();
    roots->range.emplace(as_refs(slots, count));
    return roots.release();
  });
}

minispot_roots* minispot_add_stack(minispot_ref* base, minispot_ref* const* top) {
  return result_of_call([&] {
    auto roots = std::make_unique<minispot_roots>();
    roots->range.emplace(reinterpret_cast<Ref*>(non_null(base, "base")),
                         reinterpret_cast<Ref* const*>(non_null(top, "top")));
    return roots.release();
  });
}

minispot_roots* minispot_add_root_source(void (*roots_do)(minispot_visitor*, void*), void* data) {
  return result_of_call([&] {
    const auto call = [function = non_null(roots_do, "roots_do"), data](RootVisitor& visitor) {
      function(reinterpret_cast<minispot_visitor*>(&visitor), data);
    };
    auto roots = std::make_unique<minispot_roots>();
    roots->source.emplace(call);
    return roots.release();
  });
}

void minispot_remove_roots(minispot_roots* roots) { delete roots; }

void minispot_freeze_roots(minispot_roots* roots, bool frozen) {
  if (roots->range) frozen ? roots->range->freeze() : roots->range->thaw();
  if (roots->source) frozen ? roots->source->freeze() : roots->source->thaw();
}

void minispot_visit(minispot_visitor* visitor, minispot_ref* slot) {
  minispot_visit_masked(visitor, slot, UINT64_MAX);
}

void minispot_visit_masked(minispot_visitor* visitor, uint64_t* word, uint64_t mask) {
  reinterpret_cast<RootVisitor*>(visitor)->visit(*word, mask);
}

struct minispot_weak {
  Weak weak;
};

minispot_weak* minispot_weak_new(minispot_ref object, void (*cleanup)(void*), void* data) {
  return result_of_call([&] {
    if (cleanup == nullptr) return new minispot_weak{Weak(as_ref(object))};
    return new minispot_weak{Weak(as_ref(object), [=] { cleanup(data); })};
  });
}

minispot_ref minispot_weak_get(const minispot_weak* weak) {
  return result_of_call([&] { return weak->weak.get().bits(); });
}

void minispot_weak_free(minispot_weak* weak) { delete weak; }

void minispot_weak_detach(minispot_weak* weak) {
  weak->weak.detach();
  delete weak;
}

minispot_status minispot_add_finalizer(minispot_ref object, void (*finalizer)(minispot_ref, void*),
                                       void* data) {
  return status_of_call([&] {
    add_finalizer(as_ref(object), [function = non_null(finalizer, "finalizer"), data](Ref dead) {
      function(dead.bits(), data);
    });
  });
}

// ---- The heap ----

minispot_status minispot_heap_statistics(minispot_statistics* statistics) {
  return status_of_call([&] {
    const HeapStatistics heap = heap_statistics();
    *non_null(statistics, "statistics") = {heap.used,
                                           heap.capacity,
                                           heap.max_capacity,
                                           heap.collections,
                                           heap.full_collections,
                                           heap.total_pause.count(),
                                           heap.longest_pause.count()};
  });
}

bool minispot_collect_only_at_polls(bool is_on) {
  return result_of_call([&] { return DeferredCollection::set_scope(is_on); });
}

minispot_status minispot_collect(bool whole_heap) {
  check_frames(__builtin_frame_address(0));
  return status_of_call([&] { collect(whole_heap ? Generation::all : Generation::young); });
}

minispot_status minispot_adjust_external_memory(ptrdiff_t bytes) {
  return status_of_call([&] { adjust_external_memory(bytes); });
}

minispot_status minispot_for_each_object(void (*visit)(minispot_ref, void*), void* data) {
  return status_of_call([&] {
    for_each_object(
        [function = non_null(visit, "visit"), data](Ref object) { function(object.bits(), data); });
  });
}

char* minispot_path_from_root(minispot_ref object) {
  return result_of_call([&] { return text_for_c(path_from_root(as_ref(object)).text()); });
}
