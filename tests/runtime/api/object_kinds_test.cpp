// Classes, roots of the embedder's own shape, pinned objects, and the references that are not strong.

#include <algorithm>
#include <array>
#include <bit>

#include "tests/runtime/api/heap_helpers.hpp"

namespace minispot::heap_tests {
namespace {

struct Klass : Class {
  using Class::Class;
  int own_data = 42;
};

TEST(Classes, FieldsKeepTheirPlacesInASubclass) {
  const VM vm = boot_verifying();
  Layout layout;
  const std::size_t flag = layout.add_raw(1), next = layout.add_reference(), count = layout.add_raw(4);
  const Klass base("Base", layout, 9);
  const std::size_t wide = layout.add_raw(8);
  std::size_t last = 0;
  for (int i = 0; i < 100; i++) layout.add_raw(8), last = layout.add_reference();
  const Klass derived("Derived", layout);
  EXPECT_EQ(std::tuple(flag, next, count, wide), std::tuple(0, 1, 4, 16));
  EXPECT_EQ(base.instance().words(), 3);

  const Local object = allocate(derived.instance());
  for (const std::size_t slot : {next, last}) {
    const Ref value = boxed(static_cast<std::int64_t>(slot));
    object.store(slot, value);
  }
  const std::uintptr_t like_a_reference = object.load(next).bits();
  object.write_field(wide, like_a_reference);
  object.write_field<std::int32_t>(count, -7);
  const Local copy = clone(object);
  collect();

  for (const Ref each : {Ref(object), Ref(copy)}) {
    EXPECT_EQ(each.class_of<Klass>(), &derived);
    EXPECT_EQ(unboxed(each.load(next)), next);
    EXPECT_EQ(unboxed(each.load(last)), last);
    EXPECT_EQ(each.read_field<std::uintptr_t>(wide), like_a_reference);
    EXPECT_EQ(each.read_field<std::int32_t>(count), -7);
  }
  EXPECT_NE(object.load(next).bits(), like_a_reference);
  EXPECT_EQ(allocate(base.instance()).tag(), 9);
  EXPECT_THROW(layout.add_raw(SIZE_MAX), std::length_error);
}

TEST(Classes, ArraysHaveOneAndObjectsMayOutliveIt) {
  const VM vm = boot_verifying();
  auto strings = std::make_unique<Klass>("[String");
  strings->claim_tag(77);
  const Local empty = allocate(strings->array(0)), large = allocate(strings->array(10'000));
  const Local bytes = allocate(Type::byte_array(77, 3)), copy = clone(large);
  collect();
  for (const Ref object : std::array<Ref, 4>{empty, large, bytes, copy})
    EXPECT_EQ(object.class_of<Klass>(), strings.get());
  EXPECT_EQ(copy.slot_count(), 10'000);
  EXPECT_EQ(allocate(box).class_of(), nullptr);
  EXPECT_THROW(strings->array(1 << 29), OutOfMemoryError);

  strings.reset();
  collect();
  EXPECT_TRUE(large.class_of() == nullptr && bytes.class_of() == nullptr);
}

TEST(RootSources, KeepMixedFramesAndNanBoxesRight) {
  const VM vm = boot_verifying();
  constexpr std::uint64_t object_tag = 0xfffc'0000'0000'0000, address_mask = 0x0000'ffff'ffff'ffff;
  std::array<std::uint64_t, 2> frame{};  // A stack map says that only the second is a reference.
  std::uint64_t nan_boxed = std::bit_cast<std::uint64_t>(1.5);
  Global shown_twice;
  const RootSource source([&](RootVisitor& visitor) {
    visitor.visit(frame[1]);
    if ((nan_boxed & object_tag) == object_tag) visitor.visit(nan_boxed, address_mask);
    visitor.visit(shown_twice);
  });
  frame[0] = frame[1] = boxed(1).bits();
  nan_boxed = object_tag | boxed(2).bits();
  shown_twice = boxed(3);

  collect(Generation::young);
  collect();
  EXPECT_NE(frame[0], frame[1]);
  EXPECT_EQ(unboxed(Ref::from_bits(frame[1])), 1);
  EXPECT_EQ(unboxed(Ref::from_bits(nan_boxed - object_tag)), 2);
  EXPECT_EQ(unboxed(shown_twice), 3);
}

TEST(RootSources, AreSkippedWhileFrozenAndOld) {
  const VM vm = boot({"-Xmx8m"});
  Ref slot;
  int calls = 0;
  RootSource source([&](RootVisitor& visitor) { calls++, visitor.visit(slot); });
  slot = boxed(1);
  source.freeze();
  for (int i = 0; i < 2; i++) collect(Generation::young);
  calls = 0;
  collect(Generation::young);
  EXPECT_EQ(calls, 0);
  collect();
  EXPECT_EQ(unboxed(slot), 1);

  source.thaw();
  slot = boxed(2);
  collect(Generation::young);
  EXPECT_EQ(heap_statistics().used, 2 * box.words() * 8);
  EXPECT_EQ(unboxed(slot), 2);
}

TEST(BulkCopies, OverlapApplyTheBarrierAndCheckTheirBounds) {
  const VM vm = boot_verifying();
  for (const std::size_t length : {8U, 3000U, 9000U}) {
    const Local old = allocate(Type::array(3, length));
    collect();
    const Local young = allocate(Type::array(3, length), Local(boxed(1)), Local(boxed(2)));
    const Ref filler = boxed(3);
    fill_slots(young, 2, length - 2, filler);
    copy_slots(young, 0, old, 0, length);
    copy_slots(old, 0, old, 1, length - 1);
    fill_slots(young, 0, length, Ref());
    collect(Generation::young);
    for (std::size_t i = 0; i < length; i++)
      ASSERT_EQ(unboxed(old.load(i)), std::clamp<std::size_t>(i, 1, 3));

    EXPECT_THROW(copy_slots(old, 1, young, 0, length), std::out_of_range);
    EXPECT_THROW(fill_slots(old, 2, SIZE_MAX, Ref()), std::out_of_range);
  }
  EXPECT_THROW(fill_slots(allocate(Class("Empty").instance()), 0, 0, Ref()), std::invalid_argument);
}

TEST(Pinning, KeepsTheAddressAndEveryReference) {
  const VM vm = boot_verifying();
  for (const bool is_old : {false, true}) {
    const Local holder = allocate(pair);
    collect();
    const Local object = allocate(pair, Local(boxed(1)));
    object.store(1, object);
    holder.store(0, object);
    const Weak weak(object);
    const std::uint32_t hash = object.identity_hash();
    if (is_old) collect();
    EXPECT_FALSE(is_pinned(object));

    const Ref pinned = pin(object);
    collect();
    EXPECT_TRUE(is_pinned(pinned) && pin(pinned) == pinned);
    for (const Ref each : std::array<Ref, 4>{object, holder.load(0), weak.get(), object.load(1)})
      EXPECT_EQ(each, pinned);
    EXPECT_EQ(pinned.identity_hash(), hash);
    EXPECT_EQ(unboxed(pinned.load(0)), 1);
  }
  collect();
  EXPECT_EQ(heap_statistics().used, 0);
}

TEST(Pinning, ShortLivedLargeObjectsNeedNoFullCollection) {
  const VM vm = boot({"-Xms8m", "-Xmx8m"});
  for (int i = 0; i < 300; i++) {
    const Ref buffer =
        i % 2 == 0 ? allocate(Type::byte_array(0, 100'000)) : allocate_pinned(Type::byte_array(0, 100));
    ASSERT_TRUE(is_pinned(buffer));
    ASSERT_EQ(buffer.bytes().back(), std::byte{0});
    buffer.bytes().back() = std::byte{1};
  }
  EXPECT_GT(heap_statistics().collections, 0);
  EXPECT_EQ(heap_statistics().full_collections, 0);
}

// Each value is the next key. In either order, a search for a fixed point would take quadratic time.
TEST(Ephemerons, ChainsLiveAndDieWithTheirFirstKey) {
  const VM vm = boot({"-Xms32m", "-Xmx32m", "-XX:+VerifyAfterGC"});
  const Class entry("Entry", Layout::ephemeron());
  constexpr std::size_t length = 50'000 / size_divisor;
  for (const bool backwards : {false, true}) {
    const Local table = allocate(Type::array(3, length));
    Local first = boxed(0);
    Local key = first;
    for (std::size_t i = 0; i < length; i++) {
      const Local value = i % 1000 == 0 ? allocate_pinned(box) : allocate(box);
      value.store(0, Ref::integer(static_cast<std::int64_t>(i)));
      const Ref made = allocate(entry.instance(), key, value);
      table.store(backwards ? length - 1 - i : i, made);
      key = value;
    }
    key = Ref();
    collect();
    EXPECT_EQ(unboxed(table.load(backwards ? 0 : length - 1).load(Layout::value)), length - 1);

    first = Ref();
    collect();
    for (std::size_t i = 0; i < length; i++)
      ASSERT_TRUE(table.load(i).load(Layout::key).is_null() && table.load(i).load(Layout::value).is_null());
  }
}

TEST(SoftReferences, AreClearedOnlyWhenMemoryRunsShort) {
  const VM vm = boot_verifying();
  const Class soft("Soft", Layout::soft());
  const Local held = boxed(1), to_held = allocate(soft.instance(), held);
  const Local cache = allocate(soft.instance(), Local(allocate(Type::byte_array(0, 5 * MiB))));
  collect();
  EXPECT_FALSE(cache.load(Layout::key).is_null());
  allocate(Type::byte_array(0, 5 * MiB));
  EXPECT_TRUE(cache.load(Layout::key).is_null());
  EXPECT_EQ(to_held.load(Layout::key), held);
}

TEST(Finalizers, GetTheWholeObjectOnceAndMayKeepIt) {
  const VM vm = boot_verifying();
  std::vector<std::int64_t> seen;
  Global kept;
  Weak weak;
  for (int i = 0; i < 3; i++) {
    const Ref object = allocate(box, Local(boxed(i)));
    weak = Weak(object);
    add_finalizer(object, [&](Ref dead) {
      kept = dead;
      collect();  // The others that are due must survive this.
      seen.push_back(unboxed(kept.load(0)));
    });
  }
  collect(Generation::young);
  EXPECT_THAT(seen, ::testing::ElementsAre(0, 1, 2));
  EXPECT_EQ(weak.get(), kept);

  kept = Ref();
  collect();
  EXPECT_EQ(seen.size(), 3);
  EXPECT_EQ(heap_statistics().used, 0);
}

}  // namespace
}  // namespace minispot::heap_tests
