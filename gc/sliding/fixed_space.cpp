#include "gc/sliding/fixed_space.hpp"

#include "os/os_linux.hpp"

namespace minispot {

// While poisoning, allocation goes back to the start after this much, which bounds the kernel's mappings.
constexpr std::size_t poisoned_bytes = 64 * M;

FixedSpace::Tables::Tables(std::size_t bytes)
    : space(bytes, 2 * M),
      remembered(reinterpret_cast<HeapWord*>(space.base()), bytes),
      overflow(reinterpret_cast<HeapWord*>(space.base()), bytes),
      memory(os::reserve_and_commit(bytes / page_bytes * (sizeof *in_use + sizeof *is_resident))),
      in_use(reinterpret_cast<std::uint64_t*>(memory.base())),
      is_resident(reinterpret_cast<bool*>(in_use + bytes / page_bytes)) {}

// Twice the heap's size, so that holes seldom keep an object out. They cost addresses, not memory. Under a
// limit on address space it settles for less, and leaves the host half as much again.
bool FixedSpace::reserve() {
  for (std::size_t bytes = align_up((_poisons ? 128 : 2) * _heap_bytes, 2 * M); !_tables;
       bytes = align_down(bytes / 4 * 3, 2 * M)) {
    if (bytes == 0) return false;
    try {
      const ReservedSpace left_for_host(bytes / 2);
      _tables = std::make_unique<Tables>(bytes);
    } catch (const std::exception&) {
      continue;
    }
  }
  if (_huge_pages) _tables->space.request_huge_pages(2 * M);
  _range = {reinterpret_cast<std::uintptr_t>(_tables->space.base()), _tables->space.size()};
  _is_reserved.store(true, std::memory_order_release);
  return true;
}

bool FixedSpace::is_in_use(const void* address) const {
  const std::size_t granule = (reinterpret_cast<std::uintptr_t>(address) - _range.start) / granule_bytes;
  return (_tables->in_use[granule / 64] >> granule % 64 & 1) != 0;
}

bool FixedSpace::commit(std::size_t pages) {
  if (pages <= _committed_pages) return true;
  const std::size_t start = _committed_pages * page_bytes, end = align_up(pages * page_bytes, 2 * M);
  if (end > _range.size || !_tables->space.commit(_tables->space.base() + start, end - start)) return false;
  _committed_pages = end / page_bytes;
  return true;
}

std::size_t FixedSpace::granules_for(std::size_t words) const {
  return align_up(sizeof(Prefix) + words * HeapWordSize, _poisons ? os::vm_page_size() : granule_bytes) /
         granule_bytes;
}

// The first granule from `from` on that is in use, or that is not. If none is below `limit`, one that is not
// below it.
std::size_t FixedSpace::next_granule(bool in_use, std::size_t from, std::size_t limit) const {
  for (; from < limit; from = align_down(from, 64) + 64) {
    const std::uint64_t page = _tables->in_use[from / 64];
    if (const std::uint64_t bits = (in_use ? page : ~page) >> from % 64) {
      return from + static_cast<std::size_t>(std::countr_zero(bits));
    }
  }
  return from;
}

// The hole may reach past what is committed.
std::size_t FixedSpace::find_hole(std::size_t granules) {
  const std::size_t doublings = std::max<std::size_t>(std::bit_width(granules), 3) - 3;
  std::size_t& cursor = _cursors[4 * doublings + (granules >> doublings)];
  if (_poisons)
    cursor = (_past_newest + granules) * granule_bytes < std::min(_range.size / 2, poisoned_bytes)
                 ? _past_newest
                 : 0;
  const std::size_t end = _committed_pages * 64;
  for (;;) {
    cursor = next_granule(false, cursor, end);
    const std::size_t limit = std::min(cursor + granules, end);
    const std::size_t obstacle = next_granule(true, cursor, limit);
    if (obstacle >= limit) return cursor;
    cursor = obstacle;
  }
}

CollectedHeap::FixedWords FixedSpace::allocate(std::size_t words, std::size_t room, std::size_t fresh_room) {
  if (words * HeapWordSize > _heap_bytes) return {};
  _lacks_addresses = !_tables && !reserve();
  if (_lacks_addresses) return {};
  const std::size_t first = find_hole(granules_for(words)), end = first + granules_for(words);
  _lacks_addresses = !commit((end + 63) / 64);
  if (_lacks_addresses) return {};

  std::size_t pages = 0, unused = 0, fresh = 0;
  for (std::size_t page = first / 64; page * 64 < end; page++, pages++) {
    unused += _tables->in_use[page] == 0 ? 1 : 0;
    fresh += _tables->is_resident[page] ? 0 : 1;
  }
  char* const start = _tables->space.base() + first * granule_bytes;
  if (_poisons ? words * HeapWordSize > room || !_tables->space.commit(start, pages * page_bytes)
               : unused * page_bytes > room || fresh * page_bytes > fresh_room)
    return {};

  _object_bytes += words * HeapWordSize;
  _past_newest = end;
  _used_pages += unused;
  _resident_pages += fresh;
  bit_words_do(first, end, [&](std::size_t page, std::uint64_t bits) {
    assert((_tables->in_use[page] & bits) == 0);
    _tables->in_use[page] |= bits;
    _tables->is_resident[page] = true;
  });
  _young = new (start) Prefix{_young, nullptr, false};
  return {_young->object(), fresh == pages};
}

void FixedSpace::free(Prefix& prefix) {
  const std::size_t first = (reinterpret_cast<std::uintptr_t>(&prefix) - _range.start) / granule_bytes;
  const std::size_t words = type_of(prefix.object()).words();
  const bool is_gone = _poisons && _tables->space.uncommit(&prefix, granules_for(words) * granule_bytes);
  _object_bytes -= words * HeapWordSize;
  bit_words_do(first, first + granules_for(words), [&](std::size_t page, std::uint64_t bits) {
    assert((_tables->in_use[page] & bits) == bits && _tables->is_resident[page]);
    _tables->in_use[page] &= ~bits;
    if (_tables->in_use[page] == 0) _used_pages--;
    if (is_gone) _tables->is_resident[page] = false;
  });
}

// From the top down, since allocation starts from the bottom. The kernel's page may be several of ours.
void FixedSpace::release(std::size_t bytes) {
  const std::size_t unit = std::max<std::size_t>(os::vm_page_size() / page_bytes, 1);
  const std::size_t goal = resident() - std::min(bytes, resident() - used());
  for (std::size_t end = _committed_pages; end > 0 && resident() > goal;) {
    std::size_t start = end;
    while (start > 0 && _tables->in_use[start - 1] == 0) start--;
    bool* const first = _tables->is_resident + align_up(start, unit);
    bool* const last = std::max(first, _tables->is_resident + align_down(end, unit));
    const auto pages = static_cast<std::size_t>(std::count(first, last, true));
    char* const address = _tables->space.base() + align_up(start, unit) * page_bytes;
    if (pages > 0 &&
        _tables->space.discard(address, address + static_cast<std::size_t>(last - first) * page_bytes)) {
      std::fill(first, last, false);
      _resident_pages -= pages;
    }
    end = start > 0 ? start - 1 : 0;
  }
}

void FixedSpace::begin_collection(bool full) {
  while (full && _old != nullptr) {
    Prefix* const prefix = std::exchange(_old, _old->next);
    prefix->is_marked.store(false, std::memory_order_relaxed);
    prefix->next = std::exchange(_young, prefix);
  }
  for (Prefix* prefix = _young; prefix != nullptr; prefix = prefix->next) {
    remembered().remove_all({prefix->object() + 1, type_of(prefix->object()).slots()});
  }
}

std::pair<std::size_t, std::size_t> FixedSpace::marked_bytes(std::size_t newest) const {
  std::size_t passed = 0, marked = 0, older = 0;
  for (Prefix* prefix = _young; prefix != nullptr; prefix = prefix->next) {
    const std::size_t bytes = type_of(prefix->object()).words() * HeapWordSize;
    if (prefix->is_marked) marked += bytes;
    if (prefix->is_marked && passed >= newest) older += bytes;
    passed += bytes;
  }
  return {marked, older};
}

void FixedSpace::sweep() {
  std::uintptr_t lowest_freed = UINTPTR_MAX;
  while (_young != nullptr) {
    Prefix* const prefix = std::exchange(_young, _young->next);
    if (!prefix->is_marked) {
      free(*prefix);
      lowest_freed = std::min(lowest_freed, reinterpret_cast<std::uintptr_t>(prefix));
      continue;
    }
    prefix->next = std::exchange(_old, prefix);
    const Type type = type_of(prefix->object());
    if (type.is_instance()) {
      slots_do(prefix->object(), [&](const oop* slot) { remembered().add(slot); });
    } else {
      remembered().add_all({prefix->object() + 1, type.slots()});
    }
  }
  assert(used() <= resident());
  if (lowest_freed != UINTPTR_MAX) {
    // The new hole may have joined one below it.
    std::size_t page = (lowest_freed - _range.start) / page_bytes;
    while (page > 0 && _tables->in_use[page - 1] == 0) page--;
    if (page > 0) page--;
    for (std::size_t& cursor : _cursors) cursor = std::min(cursor, page * 64);
  }
}

AddressSet::Pass FixedSpace::pass_over(AddressSet Tables::* set) const {
  if (!_tables) return {};
  return {*_tables.*set, to_address(_range.start + _committed_pages * page_bytes)};
}

}  // namespace minispot
