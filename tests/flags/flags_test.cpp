#include <gmock/gmock.h>

#include <random>

#include "flags/flag_scope.hpp"
#include "flags/print_flags.hpp"
#include "flags/releases/catalog.hpp"
#include "flags/support/sizes.hpp"

namespace minispot {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

struct OwnFlags {
  Flags flags{Release()};
};

class FlagMacros : public ::testing::Test, protected OwnFlags, protected FlagScope {
 protected:
  FlagMacros() : FlagScope(flags) {}
};

TEST_F(FlagMacros, SetDefaultLeavesTheOrigin) {
  FLAG_SET_DEFAULT(ParallelGCThreads, 7, "a test");
  EXPECT_EQ(ParallelGCThreads, 7U);
  EXPECT_TRUE(FLAG_IS_DEFAULT(ParallelGCThreads));
}

TEST_F(FlagMacros, CommandLineOutlastsErgonomics) {
  FLAG_SET_CMDLINE(MaxHeapSize, 101 * M, "a test");
  FLAG_SET_ERGO_IF_DEFAULT(MaxHeapSize, G, "a test");
  EXPECT_EQ(MaxHeapSize, 101 * M);

  FLAG_SET_ERGO(MaxHeapSize, 102 * M, "a test");
  EXPECT_TRUE(FLAG_IS_CMDLINE(MaxHeapSize));
  EXPECT_TRUE(FLAG_IS_ERGO(MaxHeapSize));
  EXPECT_EQ(origin_text(flags, "MaxHeapSize"), "command line, ergonomic");
  EXPECT_EQ(command_line_listing(flags), "-XX:MaxHeapSize=106954752 ");
}

TEST_F(FlagMacros, AWriteRecordsItsValuesReasonAndLine) {
  const int line = __LINE__ + 1;
  FLAG_SET_ERGO(NewRatio, 3, "{} of {}", "half", Bytes{G});

  const Decision& decision = flags.decisions().at(0);
  EXPECT_EQ(decision.subject, "NewRatio");
  EXPECT_EQ(to_string(decision.write->old_value), "2");
  EXPECT_EQ(to_string(decision.write->new_value), "3");
  EXPECT_EQ(decision.reason.str(), "half of 1 GiB");
  EXPECT_EQ(decision.where.line, line);
}

TEST(FlagTable, EachLineAgreesWithTheNewestJdkThatHasTheFlag) {
  for (const Release& release : Release::all()) {
    const Flags flags(release);
    for (const FlagSpec* spec : flags.modelled()) {
      const CatalogFlag* real = Catalog::find(Catalog::history(spec->name), release.jdk);
      if (real == nullptr) continue;
      SCOPED_TRACE(format("{} in {}", spec->name, release.name));
      EXPECT_EQ(spec->type, real->spec.type);
      EXPECT_EQ(spec->kind, real->spec.kind);
      EXPECT_EQ(to_string(flags.value(spec->name)), real->spec.default_value);
      EXPECT_EQ(spec->value_of(spec->min), spec->value_of(real->spec.min));
      EXPECT_EQ(spec->value_of(spec->max), spec->value_of(real->spec.max));
    }
  }
}

TEST(FlagTable, ListsNeitherLockedFlagsNorThoseOfNoJdk) {
  const std::string text = flags_listing(Flags(Release()));
  EXPECT_THAT(text, HasSubstr(" MaxHeapSize "));
  EXPECT_THAT(text, Not(HasSubstr("UseEpsilonGC")));
  EXPECT_THAT(text, Not(HasSubstr("PoisonOldCopies")));
}

TEST(FlagTable, AnEmbedderCannotRedeclareAFlag) {
  Flags flags{Release()};
  static constexpr FlagSpec taken{.name = "UseTLAB", .type = "bool", .kind = "product"};
  EXPECT_THROW(flags.declare(taken), UsageError);
}

TEST(ReleaseNames, EditsApplyInOrder) {
  const Release release = Release::named("21+g1-everywhere-walks_up_cgroup_hierarchy+priorities-need-root");
  EXPECT_TRUE(release.g1_on_every_machine);
  EXPECT_FALSE(release.walks_up_cgroup_hierarchy);
  EXPECT_TRUE(release.priorities_need_root);
  EXPECT_TRUE(release.is_edited);
  EXPECT_FALSE(Release::named("21").is_edited);
}

TEST(ReleaseNames, UnknownOnesAreRefused) {
  for (const char* name :
       {"", "9", "25+", "25+nothing", "25-g1-everywhere", "+g1-everywhere", "25+g1-everywherex"}) {
    EXPECT_THROW(Release::named(name), UsageError) << name;
  }
}

TEST(Sizes, PrintExactlyWhereThatIsShort) {
  EXPECT_EQ(to_string(Bytes{0}), "0 bytes");
  EXPECT_EQ(to_string(Bytes{1792 * M}), "1792 MiB");
  EXPECT_EQ(to_string(Bytes{130862280}), "124.80 MiB");
  EXPECT_EQ(to_string(Bytes{max_uintx}), "16.00 EiB");
}

TEST(Sizes, ParseInEveryUnitUntilTheyOverflow) {
  std::mt19937_64 random(1);
  for (int i = 0; i < 2000; i++) {
    const std::uint64_t number = random() >> (random() % 64);
    const std::size_t unit = random() % 8;
    const std::size_t shift = 10 * (unit / 2 + 1);
    const bool fits = (number << shift) >> shift == number;
    EXPECT_EQ(parse_size(std::to_string(number) + "kKmMgGtT"[unit]),
              fits ? std::optional(number << shift) : std::nullopt);
  }
}

}  // namespace
}  // namespace minispot
