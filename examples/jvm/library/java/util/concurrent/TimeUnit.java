package java.util.concurrent;

import java.util.function.BooleanSupplier;

public enum TimeUnit {
  NANOSECONDS(1),
  MICROSECONDS(1000),
  MILLISECONDS(1000_000),
  SECONDS(1000_000_000),
  MINUTES(60_000_000_000L),
  HOURS(3600_000_000_000L),
  DAYS(86400_000_000_000L);
  private final long nanos;
  TimeUnit(long nanos) { this.nanos = nanos; }
  public long convert(long time, TimeUnit from) {
    if (from.nanos < nanos) return time / (nanos / from.nanos);
    long factor = from.nanos / nanos;
    return time > Long.MAX_VALUE / factor ? Long.MAX_VALUE
        : time < Long.MIN_VALUE / factor  ? Long.MIN_VALUE
                                          : time * factor;
  }
  public long toNanos(long time) { return NANOSECONDS.convert(time, this); }
  public long toMicros(long time) { return MICROSECONDS.convert(time, this); }
  public long toMillis(long time) { return MILLISECONDS.convert(time, this); }
  public long toSeconds(long time) { return SECONDS.convert(time, this); }
  public long toMinutes(long time) { return MINUTES.convert(time, this); }
  public long toHours(long time) { return HOURS.convert(time, this); }
  public long toDays(long time) { return DAYS.convert(time, this); }
  public void sleep(long time) throws InterruptedException {
    if (time > 0) Thread.sleep(toMillis(time), (int) (toNanos(time) % 1000_000));
  }
  /** Not one of java's methods. Waits on a monitor that the caller holds. False if time ran out first. */
  public boolean await(Object monitor, long time, BooleanSupplier done) throws InterruptedException {
    for (long start = System.nanoTime(); !done.getAsBoolean();) {
      long left = toNanos(time) - (System.nanoTime() - start);
      if (left <= 0) return false;
      monitor.wait(time == Long.MAX_VALUE ? 0 : left / 1000_000 + 1);
    }
    return true;
  }
  /** Not one of java's methods. The same for ever, keeping an interrupt for later. */
  public static void awaitUninterruptibly(Object monitor, BooleanSupplier done) {
    boolean interrupted = false;
    while (!done.getAsBoolean()) {
      try {
        monitor.wait();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) Thread.currentThread().interrupt();
  }
  public void timedJoin(Thread thread, long time) throws InterruptedException {
    if (time > 0) thread.join(Math.max(1, toMillis(time)));
  }
}
