package java.time;

import java.util.concurrent.TimeUnit;

public final class Duration implements Comparable<Duration> {
  private final long nanos;
  private Duration(long count, TimeUnit unit) { nanos = Math.multiplyExact(count, unit.toNanos(1)); }
  public static Duration ofNanos(long count) { return new Duration(count, TimeUnit.NANOSECONDS); }
  public static Duration ofMillis(long count) { return new Duration(count, TimeUnit.MILLISECONDS); }
  public static Duration ofSeconds(long count) { return new Duration(count, TimeUnit.SECONDS); }
  public static Duration ofMinutes(long count) { return new Duration(count, TimeUnit.MINUTES); }
  public long toNanos() { return nanos; }
  public long toMillis() { return nanos / 1000_000; }
  public long toSeconds() { return Math.floorDiv(nanos, 1000_000_000); }
  public int compareTo(Duration other) { return Long.compare(nanos, other.nanos); }
  public boolean equals(Object other) { return other instanceof Duration that && nanos == that.nanos; }
  public int hashCode() { return Long.hashCode(nanos); }
}
