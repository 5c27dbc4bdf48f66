#include <gmock/gmock.h>

#include <random>

#include "flags/flag_scope.hpp"
#include "flags/print_flags.hpp"
#include "flags/releases/catalog.hpp"
#include "flags/releases/version.hpp"
#include "flags/support/sizes.hpp"
#include "tests/support/process.hpp"

namespace minispot {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

struct OwnFlags {
  Flags values{Release()};
  Messages unheard{values};
};

class FlagMacros : public ::testing::Test, protected OwnFlags, protected FlagScope {
 protected:
  FlagMacros() : FlagScope(values, unheard) {}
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

// Temurin 25.0.3 rounds its segments up, and still reads /proc for a thread's user time.
TEST(Releases, Jdk25ChangedWithinItsUpdates) {
  EXPECT_FALSE(Release::named("25.0.2").code_segments_round_up);
  EXPECT_TRUE(Release::named("25.0.3").code_segments_round_up);
  EXPECT_FALSE(Release::named("25.0.3").reads_user_time_from_clock);
  EXPECT_TRUE(Release::named("25.0.5").reads_user_time_from_clock);
}

TEST(FlagTable, EachLineAgreesWithJdk25) {
  const Flags flags(Release(), Architecture::x86_64);
  for (std::size_t i = 0; i < static_cast<std::size_t>(FlagId::count); i++) {
    const FlagSpec& line = table_line(static_cast<FlagId>(i));
    SCOPED_TRACE(line.name);
    const FlagSpec* real = Catalog::find(line.name, Jdk{}, Architecture::x86_64);
    EXPECT_EQ(flags.exists(static_cast<FlagId>(i)), real != nullptr) << "it is in the wrong list";
    EXPECT_EQ(list_of(static_cast<FlagId>(i)) == FlagList::own, Catalog::history(line.name).empty());
    if (real == nullptr) continue;
    EXPECT_EQ(line.type, real->type);
    EXPECT_EQ(line.kind, real->kind);
    EXPECT_EQ(to_string(flags.value(line.name)), real->default_value);
    EXPECT_EQ(line.value_of(line.min), line.value_of(real->min));
    EXPECT_EQ(line.value_of(line.max), line.value_of(real->max));
  }
}

TEST(FlagTable, OwnFlagsExistOnlyInABoot) {
  Flags flags(Release::named("17"));
  EXPECT_EQ(flags.find("CollectAtEveryAllocation"), nullptr);
  flags.add_own_options();
  EXPECT_NE(flags.find("CollectAtEveryAllocation"), nullptr);
}

TEST(FlagTable, FlagsAndDefaultsFollowTheArchitecture) {
  Flags flags(Release(), Architecture::x86_64);
  EXPECT_NE(flags.find("UseAVX"), nullptr);
  flags.move_to(Architecture::arm64);
  EXPECT_EQ(flags.find("UseAVX"), nullptr);
  EXPECT_NE(flags.find("UseSVE"), nullptr);
  EXPECT_EQ(flags.ThreadStackSize, 2040);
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

TEST(ReleaseNames, VersionsAreTakenAsPeopleHaveThem) {
  const std::pair<const char*, const char*> names[] = {{"8u332", "8u332"},
                                                       {"1.8.0_332", "8u332"},
                                                       {"1.8.0_332-b09", "8u332"},
                                                       {"jdk8u332-b09", "8u332"},
                                                       {"8.0.332", "8u332"},
                                                       {"8U332", "8u332"},
                                                       {"1.8", "8u472"},
                                                       {"17", "17.0.18"},
                                                       {"17.0.3", "17.0.3"},
                                                       {"17.0.3+7", "17.0.3"},
                                                       {"17.0.3+7-LTS", "17.0.3"},
                                                       {"jdk-17.0.3_7", "17.0.3"},
                                                       {"21.0.0", "21.0.0"},
                                                       {"21+35", "21.0.0"},
                                                       {"11.0.9.1", "11.0.9"},
                                                       {" 27 ", "27.0.1"},
                                                       {"17.0.15+6-Debian-1deb12u1", "17.0.15"}};
  for (const auto& [name, meant] : names) {
    EXPECT_EQ(Release::named(name).jdk.name(), meant) << name;
    EXPECT_FALSE(Release::named(name).is_edited) << name;
  }
  EXPECT_FALSE(Release::named("17.0.3+7-reads_cgroup_v2").reads_cgroup_v2);
  EXPECT_TRUE(Release::named("17.0.3+7+g1-everywhere").g1_on_every_machine);
}

TEST(ReleaseNames, AJdksFolderSaysWhichItIs) {
  const testing::TempDir folder;
  folder.write("jdk/bin/java", "");
  EXPECT_THROW(Release::named((folder.path() / "jdk").string()), UsageError);
  folder.write("jdk/release", "IMPLEMENTOR=\"x\"\r\nJAVA_VERSION=\"1.8.0_332\"\r\n");
  EXPECT_EQ(Release::named((folder.path() / "jdk").string()).jdk.name(), "8u332");
  folder.write("jdk/release", "JAVA_VERSION=\"21\"\n");
  EXPECT_EQ(Release::named((folder.path() / "jdk/bin/java").string()).jdk.name(), "21.0.0");
}

TEST(ReleaseNames, AnUpdateThatWasNotRunSaysWhatIsUncertain) {
  EXPECT_EQ(Release::named("11.0.15").caution(), "");
  EXPECT_THAT(Release::named("11.0.17").caution(), HasSubstr("between 11.0.15 and 11.0.20"));
  EXPECT_THAT(Release::named("21.0.99").caution(), HasSubstr("newer than any build"));
  EXPECT_THAT(Release::named("17.0.1").caution(), HasSubstr("older than any build"));
}

TEST(Updates, ABackportHoldsToTheEndOfItsFeatureRelease) {
  constexpr Updates updates = from("8u372", "11.0.16", "15");
  for (const char* name : {"8u372", "8u999", "11.0.16", "15", "27.0.1"})
    EXPECT_TRUE(updates.contains(Version::of(name))) << name;
  for (const char* name : {"8u362", "9.0.7", "11.0.15", "14.0.2"})
    EXPECT_FALSE(updates.contains(Version::of(name))) << name;
  EXPECT_EQ(describe(updates), "JDK 8 from 8u372, 11 from 11.0.16 and 17 to 27");
  EXPECT_EQ(describe(!updates), "JDK 8 before 8u372, 9, 10 and 11 before 11.0.16");
  EXPECT_TRUE((updates & !updates).empty());
}

TEST(ReleaseNames, UnknownOnesAreRefused) {
  for (const char* name :
       {"", "12", "99", "8u151", "17.1", "17.0.1000", "17.0.x", "17.0.3+7+nothing", "/no/such/jdk", "25+",
        "25+nothing", "25-g1-everywhere", "+g1-everywhere", "25+g1-everywherex"}) {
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
