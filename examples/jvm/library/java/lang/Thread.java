package java.lang;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

public class Thread implements Runnable {
  public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }
  public interface UncaughtExceptionHandler {
    void uncaughtException(Thread thread, Throwable exception);
  }
  public static final int MIN_PRIORITY = 1, NORM_PRIORITY = 5, MAX_PRIORITY = 10;
  private static final int NEW = 0, RUNNABLE = 1, WAITING = 3, TIMED_WAITING = 4,
                           TERMINATED = 5; // Ordinals of State.
  private static int unnamed;
  private static long lastId;
  private static volatile UncaughtExceptionHandler defaultHandler;
  private final Runnable task;
  private final long id = nextId(), stackSize;
  private volatile String name;
  private volatile int state;
  private volatile long vmId;
  private volatile boolean interrupted;
  private boolean daemon;
  private int priority = NORM_PRIORITY;
  private volatile UncaughtExceptionHandler handler;
  Map<ThreadLocal<?>, Object> locals;
  public Thread() { this(null, nextName()); }
  public Thread(Runnable task) { this(task, nextName()); }
  public Thread(String name) { this(null, name); }
  public Thread(Runnable task, String name) { this(null, task, name, 0); }
  public Thread(ThreadGroup group, Runnable task, String name, long stackSize) {
    this.task = task;
    this.name = name;
    this.stackSize = stackSize;
    Thread parent = currentThread();
    if (parent == this) return;
    daemon = parent.daemon;
    priority = parent.priority;
    if (parent.locals != null) ThreadLocal.inherit(parent, this);
  }
  private static synchronized long nextId() { return ++lastId; }
  private static synchronized String nextName() { return "Thread-" + unnamed++; }
  public static native Thread currentThread();
  public static native void yield();
  public static native boolean holdsLock(Object object);
  private native void startInVm(String name, boolean daemon, int priority, long stackSize);
  private static native long currentVmId();
  private static native void wake(long vmId);
  /** Waits on the monitor, or sleeps if it is null. False if wake() cut that short. */
  private static native boolean park(Object monitor, long millis);
  public void run() {
    if (task != null) task.run();
  }
  public synchronized void start() {
    if (state != NEW) throw new IllegalThreadStateException();
    state = RUNNABLE;
    try {
      startInVm(name, daemon, priority, stackSize);
    } catch (OutOfMemoryError e) {
      state = NEW;
      throw e;
    }
  }

  // The VM calls these three on the thread itself, around run() or main().
  private void begin() {
    state = RUNNABLE;
    vmId = currentVmId();
  }
  private void dispatchUncaught(Throwable exception) {
    UncaughtExceptionHandler chosen = handler != null ? handler : defaultHandler;
    if (chosen != null) {
      chosen.uncaughtException(this, exception);
    } else {
      synchronized (System.err) {
        System.err.print("Exception in thread \"" + name + "\" ");
        exception.printStackTrace();
      }
    }
  }
  private synchronized void end() {
    state = TERMINATED;
    locals = null;
    notifyAll();
  }

  /** The field says whether the thread is interrupted. The VM's own flag only wakes it, and may be stale. */
  static void block(Object monitor, long millis) throws InterruptedException {
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    if (monitor != null && !holdsLock(monitor))
      throw new IllegalMonitorStateException("current thread is not owner");
    Thread self = currentThread();
    self.state = millis == 0 ? WAITING : TIMED_WAITING;
    boolean finished = false;
    while (!finished && !self.interrupted) finished = park(monitor, millis);
    self.state = RUNNABLE;
    if (finished) return;
    self.interrupted = false;
    throw new InterruptedException(monitor == null ? "sleep interrupted" : null);
  }
  public static void sleep(long millis) throws InterruptedException {
    if (millis != 0 || currentThread().interrupted) block(null, millis);
  }
  public static void sleep(long millis, int nanos) throws InterruptedException {
    sleep(nanos > 0 ? millis + 1 : millis);
  }
  public static void onSpinWait() {}
  public void interrupt() {
    interrupted = true;
    if (vmId != 0) wake(vmId);
  }
  public boolean isInterrupted() { return interrupted; }
  public static boolean interrupted() {
    Thread self = currentThread();
    if (!self.interrupted) return false;
    self.interrupted = false;
    return true;
  }
  public final synchronized void join() throws InterruptedException {
    while (isAlive()) wait();
  }
  public final synchronized void join(long millis) throws InterruptedException {
    if (millis == 0)
      join();
    else
      TimeUnit.MILLISECONDS.await(this, millis, () -> !isAlive());
  }
  public final boolean isAlive() { return state != NEW && state != TERMINATED; }
  public State getState() { return State.values()[state]; }
  public final String getName() { return name; }
  public final void setName(String name) { this.name = Objects.requireNonNull(name); }
  public long getId() { return id; }
  public final long threadId() { return id; }
  public final boolean isVirtual() { return false; }
  public final boolean isDaemon() { return daemon; }
  public final void setDaemon(boolean on) {
    if (isAlive()) throw new IllegalThreadStateException();
    daemon = on;
  }
  public final int getPriority() { return priority; }
  public final void setPriority(int next) {
    if (next < MIN_PRIORITY || next > MAX_PRIORITY) throw new IllegalArgumentException();
    priority = next;
  }
  public void setUncaughtExceptionHandler(UncaughtExceptionHandler next) { handler = next; }
  public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler next) {
    defaultHandler = next;
  }
  public StackTraceElement[] getStackTrace() {
    return this == currentThread() ? new Throwable().getStackTrace() : new StackTraceElement[0];
  }
  public static void dumpStack() { new Exception("Stack trace").printStackTrace(); }
  public String toString() { return "Thread[#" + id + "," + name + "," + priority + ",main]"; }
  /** A virtual thread is an ordinary daemon here. */
  public interface Builder {
    Thread unstarted(Runnable task);
    default Thread start(Runnable task) {
      Thread thread = unstarted(task);
      thread.start();
      return thread;
    }
    default ThreadFactory factory() { return this::unstarted; }
    interface OfPlatform extends Builder {
      OfPlatform name(String name);
      OfPlatform daemon(boolean on);
      default OfPlatform daemon() { return daemon(true); }
    }
    interface OfVirtual extends Builder {
      OfVirtual name(String name);
    }
  }
  private static final class Recipe implements Builder.OfPlatform, Builder.OfVirtual {
    String name;
    boolean daemon;
    public Recipe name(String next) {
      name = next;
      return this;
    }
    public Recipe daemon(boolean on) {
      daemon = on;
      return this;
    }
    public Thread unstarted(Runnable task) {
      Thread thread = new Thread(task, name != null ? name : nextName());
      thread.daemon = daemon;
      return thread;
    }
  }
  public static Builder.OfPlatform ofPlatform() { return new Recipe(); }
  public static Builder.OfVirtual ofVirtual() { return new Recipe().name("").daemon(true); }
  public static Thread startVirtualThread(Runnable task) { return ofVirtual().start(task); }
  public static void sleep(Duration time) throws InterruptedException {
    TimeUnit.NANOSECONDS.sleep(time.toNanos());
  }
}
