// Monitors, interrupts and the thread dump, through the public header.
#include <gmock/gmock.h>
#include <unistd.h>

#include "tests/runtime/api/common.hpp"
#include "tests/runtime/booted_vm.hpp"

namespace minispot {
namespace {

using namespace std::chrono_literals;
using MonitorsDeathTest = testing::InFreshProcess;

VMOptions moving_heap(const char* release = "25") {
  return {.arguments = {"-Xmx16m", "-XX:+UseSerialGC", "-XX:+PoisonOldCopies"}, .release = release};
}

void await_status(const ManagedThread& thread, ThreadStatus status) {
  while (status_of(thread.id()) != status) sleep_for(200us);
}

TEST(Monitors, AreReentrantAndRefuseAThreadThatIsNotTheOwner) {
  const VM vm(moving_heap());
  const Global object = allocate(box);
  EXPECT_THROW(monitor_enter(Ref()), std::invalid_argument);
  EXPECT_THROW(monitor_exit(object), IllegalMonitorStateError);
  monitor_enter(object);
  collect();
  EXPECT_TRUE(monitor_try_enter(object));
  ManagedThread([&] {
    EXPECT_FALSE(holds_monitor(object));
    EXPECT_FALSE(monitor_try_enter(object));
    EXPECT_THROW(monitor_exit(object), IllegalMonitorStateError);
    EXPECT_THROW(monitor_wait(object), IllegalMonitorStateError);
    EXPECT_THROW(monitor_notify(object), IllegalMonitorStateError);
  }).join();
  EXPECT_FALSE(monitor_wait(object, 1ms));
  EXPECT_FALSE(monitor_wait(object, -1ms));
  monitor_exit(object);
  EXPECT_TRUE(holds_monitor(object));
  monitor_exit(object);
  EXPECT_FALSE(holds_monitor(object));
  const BlockingScope blocking;
  EXPECT_THROW(monitor_enter(object), std::logic_error);
}

struct CountingTicket final : MonitorTicket {
  void on_notified() override { notified++; }
  void on_free() override { freed++; }
  std::atomic<int> notified = 0, freed = 0;
};

TEST(Monitors, FollowAFiberToAnotherThread) {
  const VM vm(moving_heap());
  const Global object = allocate(box);
  monitor_enter(object);
  monitor_enter(object);
  monitor_take_along(object);
  EXPECT_FALSE(holds_monitor(object));
  CountingTicket ticket;
  EXPECT_FALSE(ticket.try_enter(object));
  ManagedThread([&] {
    monitor_give_to_thread(object);
    monitor_exit(object);
    EXPECT_EQ(ticket.freed, 0);
    monitor_exit(object);
  }).join();
  EXPECT_EQ(ticket.freed, 1);
  EXPECT_TRUE(ticket.try_enter(object));
  monitor_exit(object);
  EXPECT_THROW(monitor_give_to_thread(object), IllegalMonitorStateError);
}

TEST(Monitors, LetAFiberWaitWithoutItsThread) {
  const VM vm(moving_heap());
  const Global object = allocate(box);
  monitor_enter(object);
  monitor_enter(object);
  CountingTicket ticket;
  ticket.wait(object);
  collect();
  {
    const MonitorScope locked(object);
    monitor_notify(object);
    EXPECT_EQ(ticket.notified, 1);
    EXPECT_EQ(ticket.freed, 0);
  }
  EXPECT_EQ(ticket.freed, 1);
  EXPECT_TRUE(ticket.try_enter(object));
  monitor_exit(object);
  EXPECT_TRUE(holds_monitor(object));
  monitor_exit(object);
}

TEST(Monitors, KeepTheirObjectAliveOnlyWhileInUseAndAreFreedByAThreadsEnd) {
  const VM vm(moving_heap());
  const Weak object(allocate(box));
  monitor_enter(object.get());
  collect();
  monitor_exit(object.get());
  ManagedThread([&] { monitor_enter(object.get()); }).join();
  EXPECT_TRUE(monitor_try_enter(object.get()));
  monitor_exit(object.get());
  collect();
  EXPECT_TRUE(object.get().is_null());
}

TEST(Monitors, HandEveryValueThroughAOneSlotQueueWhileObjectsMove) {
  for (const char* release : {"8", "25"}) {
    const VM vm(moving_heap(release));
    const Global slot = allocate(box);
    constexpr int each = 400;
    std::int64_t sum = 0;  // The monitor guards it.
    const auto produce = [&] {
      for (int i = 1; i <= each; i++) {
        const MonitorScope locked(slot);
        while (!slot.load(0).is_null()) monitor_wait(slot);
        slot.store(0, Ref::integer(i));
        if (i % 50 == 0) collect();
        monitor_notify_all(slot);
      }
    };
    const auto consume = [&] {
      for (int i = 1; i <= each; i++) {
        const MonitorScope locked(slot);
        while (slot.load(0).is_null()) monitor_wait(slot, 50us);
        sum += slot.load(0).as_integer();
        slot.store(0, Ref());
        monitor_notify_all(slot);
      }
    };
    std::vector<ManagedThread> threads;
    for (int i = 0; i < 3; i++) {
      threads.emplace_back(produce);
      threads.emplace_back(consume);
    }
    for (const ManagedThread& thread : threads) thread.join();
    EXPECT_EQ(sum, 3 * each * (each + 1) / 2);
  }
}

TEST(Monitors, ANotificationWakesTheLongestWaiterAndOutranksAnInterrupt) {
  const VM vm(moving_heap());
  const Global object = allocate(box);
  const ManagedThread first([&] {
    const MonitorScope locked(object);
    EXPECT_TRUE(monitor_wait(object));
    EXPECT_TRUE(clear_interrupt());
  });
  await_status(first, ThreadStatus::waiting);
  const ManagedThread second([&] {
    const MonitorScope locked(object);
    EXPECT_THROW(monitor_wait(object, std::chrono::nanoseconds::max()), InterruptedError);
    EXPECT_TRUE(holds_monitor(object));
    EXPECT_FALSE(is_interrupted(current_thread_id()));
  });
  await_status(second, ThreadStatus::timed_waiting);
  {
    const MonitorScope locked(object);
    monitor_notify(object);
    EXPECT_EQ(status_of(first.id()), ThreadStatus::blocked);
    interrupt(first.id());
    EXPECT_TRUE(is_interrupted(first.id()));
  }
  first.join();
  EXPECT_EQ(status_of(first.id()), ThreadStatus::terminated);
  EXPECT_EQ(status_of(second.id()), ThreadStatus::timed_waiting);
  interrupt(second.id());
  second.join();
}

TEST(Monitors, AnInterruptEndsTheCurrentOrTheNextSleep) {
  const VM vm(moving_heap());
  interrupt(current_thread_id());
  EXPECT_THROW(sleep_for(1h), InterruptedError);
  EXPECT_FALSE(clear_interrupt());
  const ManagedThread sleeper([] { sleep_for(1h); });
  await_status(sleeper, ThreadStatus::timed_waiting);
  interrupt(sleeper.id());
  EXPECT_THROW(sleeper.join(), InterruptedError);
}

TEST(Monitors, TheTableGrowsUnderAWaitingThread) {
  const VM vm(moving_heap());
  constexpr std::size_t count = 30'000;
  const Global objects = allocate(Type::array(2, count));
  for (std::size_t i = 0; i < count; i++) {
    const Ref object = allocate(box);
    objects.store(i, object);
  }
  monitor_enter(objects);
  const ManagedThread blocked([&] { const MonitorScope locked(objects); });
  await_status(blocked, ThreadStatus::blocked);
  for (std::size_t i = 0; i < count; i++) monitor_enter(objects.load(i));
  collect();
  for (std::size_t i = 0; i < count; i++) EXPECT_NO_THROW(monitor_exit(objects.load(i)));
  monitor_exit(objects);
  blocked.join();
}

TEST_F(MonitorsDeathTest, TheDumpShowsFramesAndMonitorsAndNamesADeadlock) {
  const auto deadlock = [] {
    const VM vm(moving_heap());
    const Global left = allocate(box);
    const Global right = allocate(box);
    std::atomic<int> holding = 0;
    const auto lock_both = [&](const char* name, const Global& one, const Global& other) {
      const auto body = [&] {
        const StackTraceScope outer([&] { return std::vector<StackFrame>{{"outer()", {one}}}; });
        const StackTraceScope inner([] { return std::vector<StackFrame>{{"inner()"}}; });
        const MonitorScope locked(one);
        for (holding++; holding < 2;) sleep_for(100us);
        monitor_enter(other);
      };
      return ManagedThread(body, {.name = name});
    };
    const ManagedThread a = lock_both("a", left, right);
    const ManagedThread b = lock_both("b", right, left);
    await_status(a, ThreadStatus::blocked);
    await_status(b, ThreadStatus::blocked);
    const ManagedThread bystander([&] { monitor_enter(left); });
    await_status(bystander, ThreadStatus::blocked);
    std::fputs(thread_dump().c_str(), stderr);
    _exit(0);
  };
  EXPECT_EXIT(
      deadlock(), ::testing::ExitedWithCode(0),
      "\"a\"[^\n]*waiting for monitor entry\n[^\n]*BLOCKED[^\t]*\tat inner..\n\t- waiting to lock <0x"
      "[^\n]*\n\tat outer..\n\t- locked <0x[^\n]*\n\n.*Found one Java-level deadlock:\n=+\n"
      "\"a\":\n[^\n]*\n  which is held by \"b\"\n\n\"b\":\n[^\n]*\n  which is held by \"a\"\n\nJava stack"
      ".*Found 1 deadlock");
}

}  // namespace
}  // namespace minispot
