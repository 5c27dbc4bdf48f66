package java.util.stream;

import java.util.*;
import java.util.function.*;

/** A view of a stream of boxes, which does the work. */
public interface IntStream extends BaseStream<Integer, IntStream> {
  Stream<Integer> boxed();
  private static IntStream over(Stream<Integer> boxes) { return () -> boxes; }
  private static OptionalInt unboxed(Optional<Integer> box) {
    return box.isPresent() ? OptionalInt.of(box.get()) : OptionalInt.empty();
  }
  static IntStream empty() { return over(Stream.empty()); }
  static IntStream of(int value) { return over(Stream.of(value)); }
  static IntStream of(int... values) { return Arrays.stream(values); }
  static IntStream concat(IntStream a, IntStream b) { return over(Stream.concat(a.boxed(), b.boxed())); }
  static IntStream generate(IntSupplier next) { return over(Stream.generate(next::getAsInt)); }
  static IntStream iterate(int first, IntUnaryOperator next) {
    return over(Stream.iterate(first, next::applyAsInt));
  }
  static IntStream iterate(int first, IntPredicate more, IntUnaryOperator next) {
    return iterate(first, next).takeWhile(more);
  }
  static IntStream range(int from, int to) { return from < to ? rangeClosed(from, to - 1) : empty(); }
  static IntStream rangeClosed(int from, int to) {
    return iterate(from, i -> i + 1).limit(from > to ? 0 : to - (long) from + 1);
  }
  default DoubleStream asDoubleStream() { return mapToDouble(x -> x); }
  default LongStream asLongStream() { return mapToLong(x -> x); }
  default IntStream filter(IntPredicate test) { return over(boxed().filter(test::test)); }
  default IntStream takeWhile(IntPredicate test) { return over(boxed().takeWhile(test::test)); }
  default IntStream dropWhile(IntPredicate test) { return over(boxed().dropWhile(test::test)); }
  default boolean anyMatch(IntPredicate test) { return boxed().anyMatch(test::test); }
  default boolean allMatch(IntPredicate test) { return boxed().allMatch(test::test); }
  default boolean noneMatch(IntPredicate test) { return boxed().noneMatch(test::test); }
  default IntStream limit(long count) { return over(boxed().limit(count)); }
  default IntStream skip(long count) { return over(boxed().skip(count)); }
  default IntStream sorted() { return over(boxed().sorted()); }
  default IntStream distinct() { return over(boxed().distinct()); }
  default IntStream parallel() { return this; }
  default IntStream sequential() { return this; }
  default OptionalInt findFirst() { return unboxed(boxed().findFirst()); }
  default OptionalInt findAny() { return unboxed(boxed().findFirst()); }
  default OptionalInt min() { return reduce(Math::min); }
  default OptionalInt max() { return reduce(Math::max); }
  default void forEach(IntConsumer action) { boxed().forEach(action::accept); }
  default void forEachOrdered(IntConsumer action) { boxed().forEach(action::accept); }
  default LongStream mapToLong(IntToLongFunction f) { return boxed().mapToLong(f::applyAsLong); }
  default DoubleStream mapToDouble(IntToDoubleFunction f) { return boxed().mapToDouble(f::applyAsDouble); }
  default IntStream map(IntUnaryOperator f) { return over(boxed().map(f::applyAsInt)); }
  default<U> Stream<U> mapToObj(IntFunction<? extends U> f) { return boxed().map(f::apply); }
  default IntStream flatMap(IntFunction<? extends IntStream> f) { return boxed().flatMapToInt(f::apply); }
  default IntStream peek(IntConsumer action) { return over(boxed().peek(action::accept)); }
  default int reduce(int first, IntBinaryOperator f) { return boxed().reduce(first, f::applyAsInt); }
  default OptionalInt reduce(IntBinaryOperator f) { return unboxed(boxed().reduce(f::applyAsInt)); }
  default<R> R collect(Supplier<R> start, ObjIntConsumer<R> add, BiConsumer<R, R> join) {
    return boxed().collect(start, add::accept, join);
  }
  default long count() { return boxed().count(); }
  default IntSummaryStatistics summaryStatistics() {
    IntSummaryStatistics all = new IntSummaryStatistics();
    forEach(all);
    return all;
  }
  default int sum() { return (int) summaryStatistics().getSum(); }
  default OptionalDouble average() {
    IntSummaryStatistics all = summaryStatistics();
    return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
  }
  default int[] toArray() {
    List<Integer> all = boxed().toList();
    int[] result = new int[all.size()];
    Arrays.setAll(result, all::get);
    return result;
  }
  default PrimitiveIterator.OfInt iterator() {
    Iterator<Integer> boxes = boxed().iterator();
    return new PrimitiveIterator.OfInt() {
      public boolean hasNext() { return boxes.hasNext(); }
      public int nextInt() { return boxes.next(); }
    };
  }
}
