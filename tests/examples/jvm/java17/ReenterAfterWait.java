// Thread.State.BLOCKED covers a thread that must "reenter a synchronized block/method after calling Object.wait".
public class ReenterAfterWait {
  static final Object outer = new Object(), inner = new Object();
  static Thread start(Runnable body) { Thread t = new Thread(body); t.setDaemon(true); t.start(); return t; }
  public static void main(String[] args) throws Exception {
    Thread waiter = start(() -> {
      synchronized (outer) { synchronized (inner) { try { inner.wait(); } catch (InterruptedException e) {} } }
    });
    while (waiter.getState() != Thread.State.WAITING) Thread.sleep(10);
    Thread notifier = start(() -> { synchronized (inner) { inner.notify(); synchronized (outer) {} } });
    while (notifier.getState() != Thread.State.BLOCKED) Thread.sleep(10);
    System.out.println("notified thread: " + waiter.getState());
    long[] ids = java.lang.management.ManagementFactory.getThreadMXBean().findDeadlockedThreads();
    System.out.println("deadlocked threads: " + (ids == null ? 0 : ids.length));
  }
}
