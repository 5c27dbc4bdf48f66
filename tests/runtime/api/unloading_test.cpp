// What a VM with classes needs of the collector: anchors, and Java's kinds of reference.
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

}  // namespace
}  // namespace minispot
