package java.util.stream;

import java.util.function.*;

public interface Collector<T, A, R> {
  enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }
  Supplier<A> supplier();
  BiConsumer<A, T> accumulator();
  Function<A, R> finisher();
  static <T, R> Collector<T, R, R> of(
      Supplier<R> start, BiConsumer<R, T> add, BinaryOperator<R> join, Characteristics... traits) {
    return Collectors.of(start, add, all -> all);
  }
  static <T, A, R> Collector<T, A, R> of(Supplier<A> start, BiConsumer<A, T> add, BinaryOperator<A> join,
      Function<A, R> finish, Characteristics... traits) {
    return Collectors.of(start, add, finish);
  }
}
