// Booting, flags and threads through the public header, and the heap as the launcher shows it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <latch>
#include <thread>

#include "tests/runtime/api/common.hpp"
#include "tests/support/process.hpp"

namespace minispot {
namespace {

using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const VMOptions small{.arguments = {"-Xmx8m"}};

// A worker of an earlier VM may linger in /proc for a moment after its join.
void expect_workers(int expected) {
  int count = -1;
  for (int attempt = 0; attempt < 5000 && count != expected; attempt++) {
    if (attempt > 0) usleep(1000);
    count = 0;
    for (const auto& task : std::filesystem::directory_iterator("/proc/self/task")) {
      std::string name;
      std::getline(std::ifstream(task.path() / "comm"), name);
      count += name.starts_with("GC Thread#") ? 1 : 0;
    }
  }
  EXPECT_EQ(count, expected);
}

TEST(Boot, TakesMoreOptionsFromTheEnvironment) {
  setenv("MINISPOT_OPTIONS", " -XX:-UseStoreBarrier\t'-Xmx16m' ", 1);
  {
    const VM vm(small);
    EXPECT_EQ(heap_statistics().max_capacity, 16 * MiB);
    EXPECT_FALSE(vm.flags().get<bool>("UseStoreBarrier"));
  }
  for (const char* wrong : {"-XX:+NoSuchFlag", "'-Xmx16m"}) {
    setenv("MINISPOT_OPTIONS", wrong, 1);
    EXPECT_THAT([] { VM{small}; }, ThrowsMessage<BootError>(HasSubstr("MINISPOT_OPTIONS")));
  }
  unsetenv("MINISPOT_OPTIONS");
}

TEST(Boot, WarnsOfEachOptionThatPromisesAnActionInVain) {
  ::testing::internal::CaptureStderr();
  const VM vm({.arguments = {"-Xmx8m", "-XX:+HeapDumpOnOutOfMemoryError", "-XX:OnError=true",
                             "-XX:-PrintCodeCache", "-XX:-UseTLAB", "-XX:NativeMemoryTracking=summary",
                             "-XX:+PrintCompilation", "-javaagent:a.jar"},
               .implemented_flags = {"PrintCompilation"}});
  EXPECT_THAT(
      ::testing::internal::GetCapturedStderr(),
      HasSubstr("this VM: HeapDumpOnOutOfMemoryError, NativeMemoryTracking, OnError, -javaagent:a.jar\n"));
}

TEST(Boot, StartsWorkersAsTheFlagsSay) {
  const auto boot = [](const char* option) {
    return VM({.arguments = {"-Xms32m", "-Xmx32m", "-XX:+UseParallelGC", "-XX:ParallelGCThreads=5", option}});
  };
  {
    const VM vm = boot("-XX:+UseDynamicNumberOfGCThreads");
    collect();
    expect_workers(1);
    const Local work = allocate(Type::array(1, MiB));
    collect();
    expect_workers(4);  // The thread that collects is the fifth.
  }
  expect_workers(0);
  for (const auto& [option, count] :
       {std::pair("-XX:-UseDynamicNumberOfGCThreads", 5), {"-XX:+AlwaysPreTouch", 4}}) {
    const VM vm = boot(option);
    expect_workers(count);
  }
  const VM vm({.arguments = {"-Xmx8m", "-XX:+UseSerialGC"}});
  collect();
  expect_workers(0);
}

std::size_t resident_bytes() {
  std::size_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<std::size_t>(getpagesize());
}

TEST(Boot, TouchesTheHeapOnlyWhenAsked) {
  const auto growth = [](const char* option) {
    const std::size_t before = resident_bytes();
    const VM vm({.arguments = {"-Xms64m", "-Xmx256m", option}});
    return std::max(resident_bytes(), before) - before;
  };
  EXPECT_LT(growth("-XX:-AlwaysPreTouch"), 16 * MiB);
  EXPECT_GT(growth("-XX:+AlwaysPreTouch"), 60 * MiB);
}

TEST(Boot, ErrorsAreThrownAndLeaveNothingBehind) {
  const auto refused = [](const VMOptions& options, const char* text) {
    EXPECT_THAT([&] { const VM vm(options); }, ThrowsMessage<BootError>(HasSubstr(text)));
  };
  refused({.arguments = {"-XX:+NoSuchFlag"}}, "NoSuchFlag");
  refused({.arguments = {"-Xmx1000000g", "-XX:+UseSerialGC"}},
          "Could not reserve enough space for 1048576000000 KB object heap");
  refused({.release = "7"}, "7");
  refused({.own_flags = {{"MaxHeapSize", 1}}}, "exists already");
  EXPECT_THROW(allocate(box), std::logic_error);

  const VM vm(small);
  refused(small, "already exists");
  EXPECT_TRUE(allocate(box).is_object());
}

TEST(OwnFlags, HaveOriginsRangesAndErgonomics) {
  VMOptions options{
      .arguments = {"-XX:ActiveProcessorCount=6", "-XX:+Trace", "-XX:Greeting=hi"},
      .own_flags = {{"Trace", false}, {"Greeting", "hello"}, {"Ratio", 1e-9}, {"Fibers", 1, "", {{1, 64}}}},
      .ergonomics = [](VMFlags& flags, int processors, std::uint64_t) {
        EXPECT_THROW(flags.set_ergonomic("Fibers", 65, "too many"), std::invalid_argument);
        EXPECT_THROW(flags.set_ergonomic("Trace", 1, "no bool"), std::invalid_argument);
        EXPECT_THROW(flags.set_ergonomic("MaxHeapSize", -1, "no size"), std::invalid_argument);
        flags.set_ergonomic("Fibers", 2 * processors, "two for each processor");
      }};
  {
    const VM vm(options);
    EXPECT_TRUE(vm.flags().get<bool>("Trace"));
    EXPECT_EQ(vm.flags().get<std::string>("Greeting"), "hi");
    EXPECT_EQ(vm.flags().get<double>("Ratio"), 1e-9);
    EXPECT_EQ(vm.flags().get<int>("Fibers"), 12);
    EXPECT_EQ(vm.flags().get<std::size_t>("MaxHeapSize"), heap_statistics().max_capacity);
    EXPECT_EQ(vm.flags().origin("Trace"), VMFlags::SetBy::command_line);
    EXPECT_EQ(vm.flags().origin("Ratio"), VMFlags::SetBy::default_value);
    EXPECT_EQ(vm.flags().origin("Fibers"), VMFlags::SetBy::ergonomics);
    EXPECT_THROW(vm.flags().get<int>("Greeting"), std::invalid_argument);
    EXPECT_THROW(vm.flags().value("Missing"), std::invalid_argument);
  }
  options.arguments = {"-XX:Fibers=100"};
  EXPECT_THROW(const VM vm(options), BootError);
}

TEST(Embedding, TheHooksValuesHoldAndWhatDependsOnThemFollows) {
  int calls = 0;
  const auto hook = [&](VMFlags& flags, int, std::uint64_t) {
    calls++;
    EXPECT_EQ(flags.get<std::size_t>("MaxHeapSize"), std::size_t{4} << 30);
    flags.set_ergonomic("MaxHeapSize", 32 << 20, "a small language");
    flags.set_ergonomic("UseSerialGC", true, "with one thread");
  };
  for (const char* other : {"-Xms64m", "-XX:+UseG1GC"}) {
    const VM vm({.arguments = {"-XX:MaxRAM=16g", other}, .ergonomics = hook});
    EXPECT_EQ(heap_statistics().max_capacity, 32U << 20);
    EXPECT_EQ(vm.flags().origin("MaxHeapSize"), VMFlags::SetBy::ergonomics);
    EXPECT_EQ(vm.flags().get<std::size_t>("InitialHeapSize"), 32U << 20);
    EXPECT_LT(vm.flags().get<std::size_t>("MaxNewSize"), 32U << 20);
    EXPECT_FALSE(vm.flags().get<bool>("UseG1GC"));
  }
  EXPECT_EQ(calls, 2);
}

// Release 8 stops threads by the polling page, and 25 by the poll word.
TEST(Mutators, RootsMoveUnderPollingBlockedAndAttachedThreads) {
  for (const char* release : {"8", "25"}) {
    const VM vm({.arguments = {"-Xmx8m", "-XX:+PoisonOldCopies"}, .release = release});
    std::latch holding(3);
    std::atomic<bool> collected = false;
    const auto hold_while = [&](const std::function<void()>& wait) {
      const Local object = allocate(box, Ref::integer(7));
      const std::uintptr_t address = object.bits();
      holding.count_down();
      while (!collected) wait();
      EXPECT_NE(object.bits(), address);
      EXPECT_EQ(object.load(0), Ref::integer(7));
    };
    const auto block = [] {
      const BlockingScope blocking;
      usleep(100);
    };

    const ManagedThread polling([&] { hold_while(poll); });
    const ManagedThread blocked([&] { hold_while(block); });
    std::thread foreign([&] {
      EXPECT_THROW(allocate(box), std::logic_error);
      const AttachScope attached;
      hold_while(block);
    });

    const BlockingScope waiting;
    holding.wait();
    {
      const AttachScope callback;
      collect();
    }
    collected = true;
    polling.join();
    blocked.join();
    foreign.join();
  }
}

// The frame is large because ThreadSanitizer crashes on a stack of more than 65,536 calls.
int recurse(int depth) {
  check_stack();
  std::array<volatile int, 128> kept{depth};
  return depth < 0 ? 0 : recurse(depth + 1) + kept[0];
}

TEST(Mutators, ErrorsReachTheCaller) {
  const VM vm(small);
  for (int i = 0; i < 2; i++) EXPECT_THROW(recurse(0), StackOverflowError);
  const ManagedThread deep([] { recurse(0); }, {.name = "deep", .stack_size = 1 << 20});
  EXPECT_THAT([&] { deep.join(); }, ThrowsMessage<StackOverflowError>(HasSubstr("deep")));
  EXPECT_THROW(ManagedThread([] {}, {.stack_size = std::size_t{1} << 50}), OutOfMemoryError);
  EXPECT_THROW(ManagedThread([] {}, {.priority = 11}), std::invalid_argument);
  EXPECT_THROW(run_at_safepoint("Allocate", [] { allocate(box); }), std::logic_error);
}

TEST(Mutators, AVMOperationSeesNoThreadRunning) {
  const VM vm(small);
  const Global counter = allocate(box, Ref::integer(0));
  std::atomic<bool> done = false;
  const ManagedThread counting([&] {
    for (; !done; poll()) counter.store(0, Ref::integer(counter.load(0).as_integer() + 1));
  });
  for (Ref seen = Ref::integer(0); seen == Ref::integer(0);) {
    run_at_safepoint("Look", [&] {
      seen = counter.load(0);
      usleep(2000);
      EXPECT_EQ(counter.load(0), seen);
    });
  }
  done = true;
  counting.join();
}

TEST(Mutators, ShutdownWaitsForThreadsAndThenRunsHooks) {
  std::string order;
  {
    const VM vm(small);
    add_shutdown_hook([&order, kept = Global(allocate(box, Ref::integer(1)))] {
      collect();
      order += " hook" + std::to_string(kept.load(0).as_integer());
    });
    const ManagedThread last([&] {
      usleep(10'000);
      order += "thread";
    });
  }
  EXPECT_EQ(order, "thread hook1");
}

TEST(Mutators, CpuTimeFollowsThreadMXBean) {
  const VM vm(small);
  const ManagedThread ended([] {});
  ended.join();
  const std::int64_t self = current_thread_id();
  EXPECT_THAT(live_thread_ids(), ::testing::Contains(self));
  EXPECT_THAT(cpu_time_of({self, ended.id()}), ElementsAre(::testing::Gt(0), -1));
  EXPECT_GE(cpu_time_of(self, CpuTimeKind::user), 0);
  EXPECT_THROW(cpu_time_of(0), std::invalid_argument);
  EXPECT_GT(cpu_time_of_process(), 0);
  EXPECT_THAT(cpu_load_of_process(), ::testing::AllOf(::testing::Ge(0), ::testing::Le(1)));
  set_cpu_time_enabled(false);
  EXPECT_FALSE(is_cpu_time_enabled());
  EXPECT_EQ(cpu_time_of(self), -1);
}

TEST(Churn, ShowsTheCollectorInHotSpotsWords) {
  const testing::Finished run = testing::run_minispot(
      {"-Xms8m", "-Xmx8m", "-XX:+UseG1GC", "-XX:+CollectAtEveryAllocation", "-Xlog:gc*", "Churn", "2", "0"});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr("] Using G1\n"));
  EXPECT_THAT(run.out, HasSubstr("] Heap Max Capacity: 8M\n"));
  EXPECT_THAT(run.out,
              ContainsRegex(R"(GC\(0\) Pause Young \([A-Za-z ]+\) [0-9]+M->[0-9]+M\(8M\) [0-9.]+ms)"));
  EXPECT_THAT(run.out, HasSubstr("Checked 2 lists on 2 threads"));
}

TEST(Churn, ReportsBadArgumentsAndAFullHeap) {
  EXPECT_THAT(testing::run_minispot({"Churn", "0"}).err, HasSubstr("THREADS is a number from 1"));
  EXPECT_THAT(testing::run_minispot({"Churn", "1", "nan"}).err, HasSubstr("SECONDS is a number"));
  const testing::Finished full = testing::run_minispot(
      {"-XX:+UnlockExperimentalVMOptions", "-XX:+UseEpsilonGC", "-Xmx8m", "Churn", "2", "60"});
  EXPECT_EQ(full.status, 1);
  EXPECT_THAT(full.err, HasSubstr("Churn: heap space"));
}

}  // namespace
}  // namespace minispot
