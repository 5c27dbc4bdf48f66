// What the programs of a small language do to its heap. The comments give the most that is live at once, in
// minispot's layout.

#include <cstring>

#include "workloads.hpp"

namespace heap {

namespace {

// ---- closures ----

// Each call has a scope on the heap, with its parent and a boxed variable. Returns the deepest scope.
Ref call_down(Ref outer, std::int64_t depth, std::int64_t& sum) {
  const Root parent = outer;
  const Root variable = new_box(depth);
  const Ref scope = new_node<8>(parent, variable);
  for (Ref it = scope; !is_null(it); it = load(it, 0)) sum += number<0>(load(it, 1));
  return depth == 0 ? scope : call_down(scope, depth - 1, sum);
}

// One call in eight leaves a closure behind, in a ring of callbacks. 15 MiB.
std::int64_t closures() {
  constexpr std::size_t count = 60'000;
  const Root callbacks = new_array(count);
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < 5'000'000; i++) {
    const Root scope = call_down({}, 4, sum);
    if (i % 8 != 0) continue;
    const Ref closure = new_node<0>(scope, {});
    store(callbacks, i / 8 % count, closure);
  }
  return sum;
}

// ---- strings ----

// The first number of a string is its length in words.
Ref new_string(std::size_t length) {
  const Ref string = new_numbers(1 + length);
  numbers(string)[0] = static_cast<std::int64_t>(length);
  return string;
}

// Builds each line by appending words, which copies it each time, and puts it at a random place. 19 MiB.
std::int64_t strings() {
  constexpr std::size_t count = 120'000;
  const Root lines = new_array(count);
  Random random{5};
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < 1'200'000; i++) {
    Root line = new_string(0);
    for (std::size_t words = 1 + random.below(16); words > 0; words--) {
      const auto length = static_cast<std::size_t>(numbers(line)[0]);
      const Ref longer = new_string(length + 1 + random.below(3));
      std::memcpy(numbers(longer) + 1, numbers(line) + 1, length * 8);
      numbers(longer)[1 + length] = static_cast<std::int64_t>(i);
      line = longer;
    }
    const std::size_t place = i < count ? i : random.below(count);
    if (i >= count) sum += numbers(load(lines, place))[1];
    store(lines, place, line);
  }
  return sum;
}

// ---- vectors ----

// A vector has its items and its length. Its capacity is the next power of two, and at least four.
void append(const Root& vector, std::int64_t value) {
  const auto length = static_cast<std::size_t>(number<1>(vector));
  if ((length & (length - 1)) == 0 && length != 1 && length != 2) {
    const Ref larger = new_array(std::max<std::size_t>(4, 2 * length));
    for (std::size_t i = 0; i < length; i++) store(larger, i, load(load(vector, 0), i));
    store(vector, 0, larger);
  }
  const Ref box = new_box(value);
  store(load(vector, 0), length, box);
  number<1>(vector)++;
}

// Fills vectors of very different lengths with boxed numbers, doubling them as they grow. 30 MiB.
std::int64_t vectors() {
  constexpr std::size_t count = 400;
  const Root all = new_array(count);
  Random random{6};
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < 12'000; i++) {
    const Root vector = new_record<1, 1>();
    const std::size_t length = 1 + random.below(std::size_t{4} << random.below(14));
    for (std::size_t item = 0; item < length; item++) append(vector, static_cast<std::int64_t>(item));
    for (std::size_t item = 0; item < length; item++) sum += number<0>(load(load(vector, 0), item));
    store(all, random.below(count), vector);
  }
  return sum;
}

// ---- documents ----

// A member is a name and a value. The value is a string, or at a depth above zero four to eight members.
Ref parse_member(int depth, Random& random) {
  const Root name = new_string(1 + random.below(2));
  const std::size_t count = depth == 0 ? 0 : 4 + random.below(5);
  const Root value = count == 0 ? new_string(1 + random.below(6)) : new_array(count);
  for (std::size_t i = 0; i < count; i++) {
    const Ref member = parse_member(depth - 1, random);
    store(value, i, member);
  }
  const Ref member = new_node<8>(name, value);
  number<2>(member) = static_cast<std::int64_t>(count);
  return member;
}

std::int64_t length_of_names(Ref member) {
  std::int64_t sum = numbers(load(member, 0))[0];
  for (std::int64_t i = 0; i < number<2>(member); i++)
    sum += length_of_names(load(load(member, 1), static_cast<std::size_t>(i)));
  return sum;
}

// Parses documents like JSON, keeps the last 24, and reads each twice. 25 MiB.
std::int64_t documents() {
  constexpr std::size_t kept = 24;
  const Root recent = new_array(kept);
  Random random{7};
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < 700; i++) {
    if (i >= kept) sum += length_of_names(load(recent, i % kept));
    const Ref document = parse_member(5, random);
    sum += length_of_names(document);
    store(recent, i % kept, document);
  }
  return sum;
}

// ---- persistent-map ----

// A trie with 16 branches. An update copies the path to its key, and shares the rest.
Ref with_value(Ref trie, int level, std::size_t key, const Root& value) {
  if (level < 0) return value;
  const Root old = trie;
  const std::size_t branch = key >> 4 * level & 15;
  const Root child = with_value(is_null(old) ? Ref{} : load(old, branch), level - 1, key, value);
  const Ref copy = new_record<16, 0>();
  for (std::size_t i = 0; i < 16 && !is_null(old); i++) store(copy, i, load(old, i));
  store(copy, branch, child);
  return copy;
}

// An immutable map of half a million keys, updated at random. 12 MiB.
std::int64_t persistent_map() {
  constexpr std::size_t keys = 1 << 19;
  Root map{};
  Random random{8};
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < 4 * keys; i++) {
    const std::size_t key = i < keys ? i : random.below(keys);
    Ref found = map;
    for (int level = 4; level >= 0 && i >= keys; level--) found = load(found, key >> 4 * level & 15);
    if (i >= keys) sum += number<0>(found);
    const Root value = new_box(static_cast<std::int64_t>(i));
    map = with_value(map, 4, key, value);
  }
  return sum;
}

// ---- growth ----

// A hash table that only grows, by doubling, as in a program that reads its whole input. 90 MiB.
std::int64_t growth() {
  std::size_t buckets = 8;
  Root table = new_array(buckets);
  const auto insert = [&](Ref entry) {
    const std::size_t bucket =
        (static_cast<std::size_t>(number<2>(entry)) * 0x9e3779b97f4a7c15 >> 32) % buckets;
    store(entry, 1, load(table, bucket));
    store(table, bucket, entry);
  };
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < 1'200'000; i++) {
    sum += count_nodes(build_tree<0>(2));
    if (i == buckets) {
      const Root old = table;
      table = new_array(buckets *= 2);
      for (std::size_t bucket = 0; bucket < i; bucket++) {
        for (Ref entry = load(old, bucket); !is_null(entry);) insert(std::exchange(entry, load(entry, 1)));
      }
    }
    const Root key = new_string(2);
    const Ref entry = new_node<8>(key, {});
    number<2>(entry) = static_cast<std::int64_t>(i);
    insert(entry);
  }
  return sum;
}

// ---- builders ----

// Fills buffers of bytes that double as they grow, up to 512 KiB,
// and keeps one in sixteen for a while. 6 MiB.
std::int64_t builders() {
  constexpr std::size_t count = 32;
  const Root kept = new_array(count);
  Random random{9};
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < 12'000; i++) {
    const std::size_t length = 1 + random.below(std::size_t{2048} << random.below(6));
    Root buffer = new_numbers(8);
    for (std::size_t filled = 0, capacity = 8; filled < length; filled++) {
      if (filled == capacity) {
        const Ref larger = new_numbers(capacity *= 2);
        std::memcpy(numbers(larger), numbers(buffer), filled * 8);
        buffer = larger;
      }
      numbers(buffer)[filled] = static_cast<std::int64_t>(i + filled);
    }
    sum += numbers(buffer)[length / 2];
    if (i % 16 == 0) store(kept, random.below(count), buffer);
  }
  return sum;
}

// ---- string-table ----

// The first number of a key is its hash.
void insert_key(Ref table, std::size_t places, Ref key) {
  auto place = static_cast<std::size_t>(numbers(key)[0]) % places;
  while (!is_null(load(table, place))) place = (place + 1) % places;
  store(table, place, key);
}

// Fills an open-addressed table of strings that doubles as it grows, drops it, and starts again. 45 MiB.
std::int64_t string_table() {
  Random random{10};
  std::int64_t sum = 0;
  for (int round = 0; round < 8; round++) {
    std::size_t places = 8;
    Root table = new_array(places);
    for (std::size_t count = 0; count < 500'000; count++) {
      if (2 * count == places) {
        const Ref larger = new_array(2 * places);
        for (std::size_t i = 0; i < places; i++) {
          if (const Ref key = load(table, i); !is_null(key)) insert_key(larger, 2 * places, key);
        }
        table = larger;
        places *= 2;
      }
      sum += numbers(new_string(2))[0];
      const Ref key = new_numbers(3 + random.below(8));
      numbers(key)[0] = static_cast<std::int64_t>(random.below(1 << 30));
      insert_key(table, places, key);
    }
    for (std::size_t i = 0; i < 1000; i++) sum += is_null(load(table, i)) ? 0 : numbers(load(table, i))[0];
  }
  return sum;
}

// ---- matrices ----

// Steps a grid whose rows of 4 KiB are made anew from the last grid's, as immutable arrays are. 17 MiB.
std::int64_t matrices() {
  constexpr std::size_t rows = 2048, columns = 512;
  Root grid{};
  for (int step = 0; step < 150; step++) {
    const Root next = new_array(rows);
    for (std::size_t i = 0; i < rows; i++) {
      const Ref row = new_numbers(columns);
      const std::int64_t* const above = numbers(step == 0 ? row : load(grid, (i + 1) % rows));
      for (std::size_t j = 0; j < columns; j++) numbers(row)[j] = above[j] + step;
      store(next, i, row);
    }
    grid = next;
  }
  return numbers(load(grid, 0))[0];
}

// ---- sessions ----

// After a quiet start, each request leaves a session that lasts for 10,000 more, which is 4 MiB of
// allocation, beside lasting data. 25 MiB.
std::int64_t sessions() {
  constexpr std::size_t count = 10'000;
  const Root lasting = build_tree<0>(19), open = new_array(count);
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < 5'000'000; i++) {
    sum += count_nodes(build_tree<0>(3));
    if (i < 1'000'000) continue;
    const Ref session = build_tree<0>(1);
    store(open, i % count, session);
  }
  return sum + count_nodes(lasting);
}

}  // namespace

Workloads interpreter_workloads() {
  return {{"closures", closures},
          {"strings", strings},
          {"vectors", vectors},
          {"documents", documents},
          {"persistent-map", persistent_map},
          {"growth", growth},
          {"builders", builders},
          {"string-table", string_table},
          {"matrices", matrices},
          {"sessions", sessions}};
}

}  // namespace heap
