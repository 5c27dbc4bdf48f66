// The launcher as a user meets it.
#include <gmock/gmock.h>

#include "flags/support/strings.hpp"
#include "tests/support/process.hpp"

namespace minispot::testing {
namespace {

using ::testing::HasSubstr;

// The words are split at spaces.
Finished minispot(const std::string& words) {
  const std::vector<std::string_view> pieces = split(words, ' ');
  return run_minispot({pieces.begin(), pieces.end()});
}

TEST(Boot, PrintsTheFlagsOfTheReleaseThatIsAskedFor) {
  const Finished boot = minispot("--jdk 8 -Xmx101m -XX:+PrintFlagsFinal -version");
  EXPECT_EQ(boot.status, 0) << boot.err;
  EXPECT_THAT(boot.out, ::testing::ContainsRegex("uintx MaxHeapSize +:= 106954752"));
  EXPECT_EQ(minispot("--jdk 7 -version").status, 2);
}

TEST(Boot, RefusesOnTheStreamsThatJavaUses) {
  const Finished option = minispot("-Xfoo -version");
  EXPECT_EQ(option.status, 1);
  EXPECT_THAT(option.err, HasSubstr("Unrecognized option: -Xfoo\n"));
  EXPECT_THAT(option.err, HasSubstr("Error: Could not create the Java Virtual Machine.\n"));
  EXPECT_EQ(minispot("-Xss100k -version").out,
            "\nThe Java thread stack size specified is too small. Specify at least 136k\n");
  EXPECT_EQ(minispot("-Xmx1m -version").out,
            "Error occurred during initialization of VM\nToo small maximum heap\n");
  EXPECT_THAT(minispot("-Xmx9999t -version").out, HasSubstr("Could not reserve enough space"));
}

TEST(Boot, ShowsSettings) {
  EXPECT_THAT(minispot("-XshowSettings:vm -Xss512k -Xmx1g -version").err,
              HasSubstr("    Stack Size: 512.00K\n    Max. Heap Size: 1.00G\n"));
  const std::string system = minispot("-XshowSettings:system -XX:ActiveProcessorCount=7 -version").err;
  for (const char* part : {"Effective CPU Count: 7", "Sockets: ", "Cores: ", "Logical CPUs: "})
    EXPECT_THAT(system, HasSubstr(part));
}

}  // namespace
}  // namespace minispot::testing
