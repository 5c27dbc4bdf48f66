package java.util;

import java.util.function.*;

public interface PrimitiveIterator<T, C> extends Iterator<T> {
  interface OfInt extends PrimitiveIterator<Integer, IntConsumer> {
    int nextInt();
    default Integer next() { return nextInt(); }
  }
  interface OfLong extends PrimitiveIterator<Long, LongConsumer> {
    long nextLong();
    default Long next() { return nextLong(); }
  }
  interface OfDouble extends PrimitiveIterator<Double, DoubleConsumer> {
    double nextDouble();
    default Double next() { return nextDouble(); }
  }
}
