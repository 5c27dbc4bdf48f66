// The attach protocol as the JDK's tools speak it, the commands behind it, and the counters that jstat reads.
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

#include "flags/support/strings.hpp"
#include "os/perf_memory.hpp"
#include "tests/runtime/api/common.hpp"
#include "tests/runtime/booted_vm.hpp"
#include "tests/support/process.hpp"

namespace minispot {
namespace {

using namespace std::string_literals;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string socket_of(pid_t process) { return format("/tmp/.java_pid{}", process); }

class ToolConnection {
 public:
  explicit ToolConnection(pid_t process = getpid()) {
    sockaddr_un address{.sun_family = AF_UNIX};
    socket_of(process).copy(address.sun_path, sizeof(address.sun_path) - 1);
    const BlockingScope blocking;
    EXPECT_EQ(connect(_socket, reinterpret_cast<const sockaddr*>(&address), sizeof(address)), 0);
  }
  ~ToolConnection() { close(_socket); }

  const ToolConnection& say(const std::string& bytes) const {
    const BlockingScope blocking;
    send(_socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    return *this;
  }

  std::string reply() const {
    const BlockingScope blocking;
    std::string text;
    std::array<char, 4096> bytes{};
    for (ssize_t count = 0; (count = read(_socket, bytes.data(), bytes.size())) > 0;) {
      text.append(bytes.data(), static_cast<std::size_t>(count));
    }
    return text;
  }

 private:
  const int _socket = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
};

std::string request_for(const std::string& operation, const std::string& first = "",
                        const std::string& second = "") {
  return "1\0"s + operation + '\0' + first + '\0' + second + "\0\0"s;
}

std::string ask(const std::string& operation, const std::string& first = "", const std::string& second = "") {
  return ToolConnection().say(request_for(operation, first, second)).reply();
}

VM listening_vm(std::vector<std::string> arguments = {}) {
  arguments.insert(arguments.end(), {"-Xmx16m", "-XX:+UseSerialGC", "-XX:+StartAttachListener"});
  return VM({.arguments = arguments});
}

// As a tool does it.
void trigger(pid_t process, const std::function<bool()>& has_answered) {
  const std::string file = format("/tmp/.attach_pid{}", process);
  std::ofstream(file).flush();
  kill(process, SIGQUIT);
  testing::wait_until(has_answered);
  std::filesystem::remove(file);
}

TEST(Attach, StartsOnDemandAndAgainIfItsSocketIsRemoved) {
  testing::Process idle({testing::launcher_path(), "-Xmx16m", "Idle", "600"});
  ASSERT_TRUE(idle.wait_for_output("Idle: process"));
  const std::string path = socket_of(idle.pid());
  for (int round = 0; round < 2; round++) {
    EXPECT_EQ(std::filesystem::remove(path), round == 1);
    trigger(idle.pid(), [&] { return std::filesystem::exists(path); });
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(path).permissions(), perms::owner_read | perms::owner_write);
    EXPECT_THAT(ToolConnection(idle.pid()).say(request_for("threaddump")).reply(),
                ContainsRegex("^0\n.*\"Poller\".*\"Attach Listener\""));
  }
  kill(idle.pid(), SIGTERM);
  EXPECT_THAT(idle.wait().out, ::testing::Not(HasSubstr("Full thread dump")));
  EXPECT_FALSE(std::filesystem::exists(path));
}

TEST(Attach, CanBeTurnedOff) {
  testing::Process idle({testing::launcher_path(), "-Xmx16m", "-XX:+DisableAttachMechanism",
                         "-XX:+PrintClassHistogram", "Idle", "600"});
  ASSERT_TRUE(idle.wait_for_output("Idle: process"));
  trigger(idle.pid(), [&] { return idle.wait_for_output("#instances"); });
  EXPECT_FALSE(std::filesystem::exists(socket_of(idle.pid())));
  kill(idle.pid(), SIGTERM);
  EXPECT_THAT(idle.wait().out, HasSubstr("Full thread dump"));
}

TEST(Attach, AnswersEachCommand) {
  const VM vm = listening_vm({"-Dsun.java.command=Demo one", "-Da b=c:\xc3\xa9\xf0\x9f\x98\x80"});
  const Class point("Point");
  const Global kept = allocate(point.instance());
  for (const auto& [command, pattern] : std::vector<std::pair<std::string, std::string>>{
           {"help", "GC.run\n.*VM.flags\n"},
           {"help GC.run", "Collects"},
           {"VM.version", "Minispot"},
           {"VM.flags", "-XX:MaxHeapSize=16777216 "},
           {"VM.flags -all", "MaxHeapSize += 16777216 "},
           {"VM.command_line", "jvm_args: [^\n]*-Xmx16m[^\n]*\njava_command: Demo one\n"},
           {"VM.system_properties", R"(a\\ b=c\\:\\u00E9\\uD83D\\uDE00)"},
           {"VM.uptime", "\n[0-9]+\\.[0-9]{3} s\n"},
           {"VM.uptime -date", "\n[-0-9]+T[^ ]+: [0-9.]+ s\n"},
           {"Thread.print -l", "\"main\""},
           {"GC.heap_info", "eden +space [0-9]+K"},
           {"GC.class_histogram", " 1 +8 +Point"}}) {
    EXPECT_THAT(ask("jcmd", command), ::testing::AllOf(StartsWith("0\n"), ContainsRegex(pattern))) << command;
  }
  const std::uint64_t before = heap_statistics().full_collections;
  EXPECT_EQ(ask("jcmd", "GC.run"), "0\n");
  EXPECT_EQ(heap_statistics().full_collections, before + 1);
  EXPECT_THAT(ask("inspectheap", "-live"), HasSubstr("Point"));
  EXPECT_THAT(ask("properties"), HasSubstr("java.vm.name=Minispot"));
  for (const char* wrong : {"GC.walk", "GC.run now", "help nothing", "VM.log what=nothing", "VM.log 'open"}) {
    EXPECT_THAT(ask("jcmd", wrong), StartsWith("-1\n")) << wrong;
  }
}

TEST(Attach, ReadsAnyFlagAndSetsOnlyManageableOnes) {
  const VM vm = listening_vm();
  EXPECT_EQ(ask("printflag", "MaxHeapSize"), "0\n-XX:MaxHeapSize=16777216\n");
  EXPECT_EQ(ask("printflag", "Nothing"), "0\nno such flag 'Nothing'\n");
  EXPECT_EQ(ask("setflag", "PrintClassHistogram", "1"), "0\n");
  EXPECT_EQ(ask("printflag", "PrintClassHistogram"), "0\n-XX:+PrintClassHistogram\n");
  EXPECT_THAT(ask("jcmd", "VM.flags -all"), ContainsRegex("PrintClassHistogram += true [^\n]*attach"));
  EXPECT_EQ(ask("jcmd", "VM.set_flag PrintClassHistogram false"), "0\n");
  EXPECT_FALSE(vm.flags().get<bool>("PrintClassHistogram"));
  EXPECT_THAT(ask("setflag", "MaxHeapSize", "1"), HasSubstr("cannot be changed"));
  EXPECT_THAT(ask("setflag", "PrintClassHistogram", "maybe"), HasSubstr("must be a boolean"));
  EXPECT_THAT(ask("setflag", "MaxHeapFreeRatio", "500"), HasSubstr("range [0...100]"));
}

TEST(Attach, ChangesTheLogOfARunningVm) {
  const testing::TempDir folder;
  const std::string file = folder.path() / "a b:c.log";
  const VM vm = listening_vm();
  EXPECT_EQ(ask("jcmd", format("VM.log output='{}' what=gc decorators=none", file)), "0\n");
  collect();
  EXPECT_EQ(ask("jcmd", "VM.log output=#2 what=safepoint=debug decorators=level"), "0\n");
  EXPECT_THAT(ask("jcmd", "VM.log list"), HasSubstr("c.log gc=info,safepoint=debug level\n"));
  EXPECT_THAT(testing::read_whole_file(file), StartsWith("GC(0) Pause Full"));
  EXPECT_EQ(ask("jcmd", "VM.log rotate"), "0\n");
  EXPECT_THAT(testing::read_whole_file(file + ".0"), StartsWith("GC(0) Pause Full"));
  EXPECT_EQ(ask("jcmd", "VM.log disable"), "0\n");
  collect();
  EXPECT_EQ(std::filesystem::file_size(file), 0U);
}

TEST(Attach, AnEmbeddersCommandMayUseTheHeapAndLastsAsLongAsTheVm) {
  for (int boot = 0; boot < 2; boot++) {
    const VM vm = listening_vm();
    const auto echo = [](const std::vector<std::string>& words) {
      return format("{} {}", allocate(box, Ref::integer(7)).load(0).as_integer(), words.at(1));
    };
    add_diagnostic_command("Demo.echo", "Echoes.", echo);
    EXPECT_THROW(add_diagnostic_command("GC.run", "", echo), std::invalid_argument);
    EXPECT_EQ(ask("jcmd", " Demo.echo one  \"two words\"\r\n"), "0\n7 two words");
    EXPECT_THAT(ask("jcmd", "Demo.echo"), StartsWith("-1\n"));
    EXPECT_THAT(ask("jcmd", "help"), HasSubstr("Demo.echo\n"));
  }
  EXPECT_FALSE(std::filesystem::exists(socket_of(getpid())));
}

TEST(Attach, ClientsThatStallHangUpOrSendRubbishHarmNothing) {
  const VM vm = listening_vm();
  add_diagnostic_command("Demo.flood", "", [](auto&) { return std::string(4 * MiB, 'x'); });
  const std::array<ToolConnection, 40> silent;
  const ToolConnection slow;
  const ToolConnection deaf;
  slow.say("1\0jc"s);
  deaf.say(request_for("jcmd", "Demo.flood"));
  ToolConnection().say(request_for("jcmd", "Demo.flood"));
  ToolConnection().say("1\0"s);
  EXPECT_EQ(ToolConnection().say("2\0jcmd\0"s).reply(), "101\n");
  EXPECT_THAT(ToolConnection().say(std::string(17'000, 'x')).reply(), StartsWith("-1\nThe request is over"));
  EXPECT_EQ(ask("getversion"), "-1\nOperation getversion not recognized!\n");
  collect();
  EXPECT_THAT(slow.say("md\0VM.version\0\0\0"s).reply(), HasSubstr("Minispot"));
  EXPECT_EQ(deaf.reply().size(), 2 + 4 * MiB);
}

TEST(Attach, AnotherUserIsHungUpOnEvenIfTheSocketsModeAllows) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can act as another user";
  const VM vm = listening_vm();
  // A sanitizer's malloc may stay locked in the child if a thread is just starting.
  while (!contains(ask("threaddump"), "Periodic Task")) sleep_for(std::chrono::milliseconds(10));
  const pid_t server = getpid();
  std::filesystem::permissions(socket_of(server), std::filesystem::perms::all);
  const pid_t child = fork();
  if (child == 0) {
    const bool is_refused =
        setuid(65534) == 0 && ToolConnection(server).say(request_for("properties")).reply().empty();
    _exit(is_refused && !HasFailure() ? 0 : 1);
  }
  int status = -1;
  const BlockingScope blocking;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

// In an entry, the data follows the name at the next multiple of 8.
std::int64_t perf_counter(const std::string& name) {
  const std::string memory = testing::read_whole_file(format("{}/{}", PerfMemory::user_folder(), getpid()));
  std::int64_t value = -1;
  const std::size_t at = memory.find(name + '\0');
  if (at != std::string::npos)
    std::memcpy(&value, &memory.at(align_up(at + name.size() + 1, 8)), sizeof(value));
  return value;
}

TEST(PerfData, SaysWhenTheVMBeganForJstatsTimestamps) {
  const auto milliseconds = [] {
    return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  };
  const std::int64_t before = milliseconds();
  const VM vm({.arguments = {"-Xmx16m"}});
  EXPECT_GE(perf_counter("sun.rt.createVmBeginTime"), before);
  EXPECT_LE(perf_counter("sun.rt.createVmBeginTime"), milliseconds());
}

TEST(WatcherThread, KeepsJstatsCountersCurrent) {
  const VM vm({.arguments = {"-Xmx16m", "-XX:+UseSerialGC"}});
  const Global kept = allocate(Type::byte_array(1, MiB));
  for (int collections = 1; collections <= 2; collections++) {
    collect();
    testing::wait_until([&] { return perf_counter("sun.gc.collector.1.invocations") == collections; });
  }
  EXPECT_GE(perf_counter("sun.gc.generation.1.space.0.used"), MiB);
  EXPECT_GT(perf_counter("sun.gc.generation.0.space.0.capacity"), 0);
  EXPECT_GT(perf_counter("sun.gc.collector.1.time"), 0);
  EXPECT_THAT(thread_dump(), HasSubstr("VM Periodic Task Thread"));
}

}  // namespace
}  // namespace minispot
