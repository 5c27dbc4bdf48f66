package java.util;

import java.util.function.DoubleConsumer;

public class DoubleSummaryStatistics implements DoubleConsumer {
  private long count;
  private double sum, excess;
  private double min = Double.POSITIVE_INFINITY, max = Double.NEGATIVE_INFINITY;
  public void accept(double value) {
    count++;
    min = Math.min(min, value);
    max = Math.max(max, value);
    // Kahan's summation, which carries the rounding error along.
    double term = value - excess, next = sum + term;
    excess = Double.isFinite(next) ? next - sum - term : 0;
    sum = next;
  }
  public long getCount() { return count; }
  public double getSum() { return sum - excess; }
  public double getMin() { return min; }
  public double getMax() { return max; }
  public double getAverage() { return count == 0 ? 0 : getSum() / count; }
  public String toString() {
    return String.format("DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}", count,
        getSum(), min, getAverage(), max);
  }
}
