// A complete embedding. Try:  hello -Xmx8m -Xlog:gc

#include <minispot/minispot.hpp>

#include <iostream>

using minispot::Local;
using minispot::Ref;

// A type is data: a tag of your choice, and here two slots.
constexpr auto pair = minispot::Type::record(/*tag=*/1, /*slots=*/2);

// The list (1 2 ... n).
Ref count_to(int n) {
  Ref list;  // allocate keeps its own arguments safe, so this needs no root.
  for (int i = n; i > 0; i--) list = minispot::allocate(pair, Ref::integer(i), list);
  return list;
}

std::int64_t sum(Ref list) {
  std::int64_t total = 0;
  for (; !list.is_null(); list = list.load(1)) total += list.load(0).as_integer();
  return total;
}

int main(int argc, char** argv) try {
  const minispot::VM vm({.arguments = {argv + 1, argv + argc}});

  count_to(1000);                    // Garbage, for the next list to slide over.
  const Local kept = count_to(100);  // A root: it keeps the list alive, and follows it.
  const std::uintptr_t address = kept.bits();

  for (int i = 0; i < 1000; i++) count_to(1000);
  minispot::collect();

  std::cout << "The list " << (kept.bits() != address ? "moved" : "stayed") << ", and its sum is "
            << sum(kept) << ".\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
