// What a VM with classes needs of the collector: anchors, Java's kinds of reference, long arrays
// and an account of what was allocated and collected.
#include <gmock/gmock.h>

#include "tests/runtime/api/common.hpp"

namespace minispot {
namespace {

using Strength = Layout::Strength;

VMOptions verified_heap() {
  return {
      .arguments = {"-Xmx16m", "-XX:+UseSerialGC", "-XX:+UnlockDiagnosticVMOptions", "-XX:+VerifyAfterGC"}};
}

std::vector<Ref> take_pending() {
  std::vector<Ref> all;
  for (Ref next = take_pending_references(); !next.is_null(); next = next.load(Layout::value))
    all.push_back(next);
  return all;
}

TEST(Anchors, LiveAsLongAsAnyObjectOfTheirClass) {
  const VM vm(verified_heap());
  for (const std::size_t slots : {0, 3, 500, 1'100'000}) {
    Class klass("Unloadable");
    const Weak anchor(allocate_pinned(box));
    klass.set_anchor(anchor.get());
    EXPECT_THROW(klass.set_anchor(anchor.get()), std::invalid_argument);
    Local object = anchor.get();
    object = allocate(slots == 0 ? klass.instance() : klass.array(slots));
    collect(Generation::young);
    collect();
    EXPECT_FALSE(anchor.get().is_null()) << slots;
    object = Ref();
    collect();
    EXPECT_TRUE(anchor.get().is_null()) << slots;
  }
}

TEST(Anchors, FreeTheNumberOfTheirClassOnlyOnceTheyAreDead) {
  const VM vm(verified_heap());
  const auto number_is_used_again = [](bool keeps_object) {
    std::optional<Class> klass(std::in_place, "Unloadable");
    const Type first = klass->instance();
    Local kept = allocate_pinned(box);
    klass->set_anchor(kept);
    kept = keeps_object ? allocate(first) : Ref();
    collect(Generation::young);
    klass.emplace("Next");
    return klass->instance().header() == first.header();
  };
  EXPECT_TRUE(number_is_used_again(false));
  EXPECT_FALSE(number_is_used_again(true));
}

TEST(References, LetGoInJavasOrder) {
  const VM vm(verified_heap());
  const Layout base = Layout::reference(Strength::weak_reference);
  const Class weak_class("Weak", base), soft_class("Soft", base.as_reference(Strength::soft_reference)),
      final_class("Final", base.as_reference(Strength::final_reference)),
      phantom_class("Phantom", base.as_reference(Strength::phantom_reference));
  EXPECT_THROW(Layout().as_reference(Strength::weak_reference), std::invalid_argument);

  for (const Generation generation : {Generation::young, Generation::all}) {
    const Local soft = allocate(soft_class.instance(), allocate(box));
    Local inner = allocate(box);
    const Local weak = allocate(weak_class.instance(), inner),
                phantom = allocate(phantom_class.instance(), inner);
    const Local last = allocate(final_class.instance(), allocate(box, inner));
    inner = Ref();
    collect(generation);
    collect(generation);  // The list outlasts a collection, and nothing joins it twice.
    EXPECT_THAT(take_pending(), testing::UnorderedElementsAre(Ref(weak), Ref(last)));
    EXPECT_TRUE(weak.load(Layout::key).is_null());
    EXPECT_FALSE(soft.load(Layout::key).is_null());
    EXPECT_EQ(last.load(Layout::key).load(0), phantom.load(Layout::key));

    last.store(Layout::key, Ref());
    collect();
    EXPECT_THAT(take_pending(), testing::ElementsAre(Ref(phantom)));
    EXPECT_TRUE(phantom.load(Layout::key).is_null());
  }
}

TEST(LongArrays, KeepTheirLength) {
  const VM vm({.arguments = {"-Xmx3g", "-XX:+UseSerialGC"}});
  for (const std::size_t bytes : {Type::max_array_length, Type::max_array_length + 9}) {
    const Local array = allocate(Type::long_byte_array(7, bytes));
    array.write<char>('z', bytes - 1);
    collect();
    EXPECT_EQ(array.bytes().size(), bytes);
    EXPECT_EQ(array.tag(), 7);
    EXPECT_EQ(array.read<char>(bytes - 1), 'z');
  }
  const Class klass("Long");
  const Type type = klass.long_array(INT32_MAX);
  EXPECT_EQ(type.slots(), std::size_t{INT32_MAX});
  EXPECT_EQ(type.words(), std::size_t{INT32_MAX} + 2);
  EXPECT_THROW(klass.long_array(SIZE_MAX), OutOfMemoryError);
}

TEST(Accounts, CountEveryByteOfAThreadAndReportEachCollection) {
  const VM vm(verified_heap());
  std::vector<std::string> causes;
  set_collection_listener([&](const CollectionReport& report) {
    causes.emplace_back(report.cause);
    EXPECT_GT(report.after.collections, report.before.collections);
  });
  const std::int64_t self = current_thread_id(), before = allocated_bytes_of({self})[0];
  for (int i = 0; i < 5000; i++) allocate(box);
  collect();
  allocate(Type::byte_array(0, 100'000));
  allocate(box);
  EXPECT_THAT(allocated_bytes_of({self, self + 1000}),
              testing::ElementsAre(before + 5001 * 16 + 100'008, -1));
  EXPECT_THAT(causes, testing::ElementsAre("System.gc()"));
}

}  // namespace
}  // namespace minispot
