package java.util;

import java.util.function.IntConsumer;

public class IntSummaryStatistics implements IntConsumer {
  private long count;
  private long sum;
  private int min = Integer.MAX_VALUE, max = Integer.MIN_VALUE;
  public void accept(int value) {
    count++;
    min = Math.min(min, value);
    max = Math.max(max, value);
    sum += value;
  }
  public long getCount() { return count; }
  public long getSum() { return sum; }
  public int getMin() { return min; }
  public int getMax() { return max; }
  public double getAverage() { return count == 0 ? 0 : (double) getSum() / count; }
  public String toString() {
    return String.format("IntSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}", count,
        getSum(), min, getAverage(), max);
  }
}
