package java.util.stream;

import java.util.*;
import java.util.function.*;

/** A view of a stream of boxes, which does the work. */
public interface LongStream extends BaseStream<Long, LongStream> {
  Stream<Long> boxed();
  private static LongStream over(Stream<Long> boxes) { return () -> boxes; }
  private static OptionalLong unboxed(Optional<Long> box) {
    return box.isPresent() ? OptionalLong.of(box.get()) : OptionalLong.empty();
  }
  static LongStream empty() { return over(Stream.empty()); }
  static LongStream of(long value) { return over(Stream.of(value)); }
  static LongStream of(long... values) { return Arrays.stream(values); }
  static LongStream concat(LongStream a, LongStream b) { return over(Stream.concat(a.boxed(), b.boxed())); }
  static LongStream generate(LongSupplier next) { return over(Stream.generate(next::getAsLong)); }
  static LongStream iterate(long first, LongUnaryOperator next) {
    return over(Stream.iterate(first, next::applyAsLong));
  }
  static LongStream iterate(long first, LongPredicate more, LongUnaryOperator next) {
    return iterate(first, next).takeWhile(more);
  }
  static LongStream range(long from, long to) { return from < to ? rangeClosed(from, to - 1) : empty(); }
  static LongStream rangeClosed(long from, long to) {
    return iterate(from, i -> i + 1).limit(from > to ? 0 : to - (long) from + 1);
  }
  default DoubleStream asDoubleStream() { return mapToDouble(x -> x); }
  default LongStream filter(LongPredicate test) { return over(boxed().filter(test::test)); }
  default LongStream takeWhile(LongPredicate test) { return over(boxed().takeWhile(test::test)); }
  default LongStream dropWhile(LongPredicate test) { return over(boxed().dropWhile(test::test)); }
  default boolean anyMatch(LongPredicate test) { return boxed().anyMatch(test::test); }
  default boolean allMatch(LongPredicate test) { return boxed().allMatch(test::test); }
  default boolean noneMatch(LongPredicate test) { return boxed().noneMatch(test::test); }
  default LongStream limit(long count) { return over(boxed().limit(count)); }
  default LongStream skip(long count) { return over(boxed().skip(count)); }
  default LongStream sorted() { return over(boxed().sorted()); }
  default LongStream distinct() { return over(boxed().distinct()); }
  default LongStream parallel() { return this; }
  default LongStream sequential() { return this; }
  default OptionalLong findFirst() { return unboxed(boxed().findFirst()); }
  default OptionalLong findAny() { return unboxed(boxed().findFirst()); }
  default OptionalLong min() { return reduce(Math::min); }
  default OptionalLong max() { return reduce(Math::max); }
  default void forEach(LongConsumer action) { boxed().forEach(action::accept); }
  default void forEachOrdered(LongConsumer action) { boxed().forEach(action::accept); }
  default IntStream mapToInt(LongToIntFunction f) { return boxed().mapToInt(f::applyAsInt); }
  default DoubleStream mapToDouble(LongToDoubleFunction f) { return boxed().mapToDouble(f::applyAsDouble); }
  default LongStream map(LongUnaryOperator f) { return over(boxed().map(f::applyAsLong)); }
  default<U> Stream<U> mapToObj(LongFunction<? extends U> f) { return boxed().map(f::apply); }
  default LongStream flatMap(LongFunction<? extends LongStream> f) { return boxed().flatMapToLong(f::apply); }
  default LongStream peek(LongConsumer action) { return over(boxed().peek(action::accept)); }
  default long reduce(long first, LongBinaryOperator f) { return boxed().reduce(first, f::applyAsLong); }
  default OptionalLong reduce(LongBinaryOperator f) { return unboxed(boxed().reduce(f::applyAsLong)); }
  default<R> R collect(Supplier<R> start, ObjLongConsumer<R> add, BiConsumer<R, R> join) {
    return boxed().collect(start, add::accept, join);
  }
  default long count() { return boxed().count(); }
  default LongSummaryStatistics summaryStatistics() {
    LongSummaryStatistics all = new LongSummaryStatistics();
    forEach(all);
    return all;
  }
  default long sum() { return summaryStatistics().getSum(); }
  default OptionalDouble average() {
    LongSummaryStatistics all = summaryStatistics();
    return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
  }
  default long[] toArray() {
    List<Long> all = boxed().toList();
    long[] result = new long[all.size()];
    Arrays.setAll(result, all::get);
    return result;
  }
  default PrimitiveIterator.OfLong iterator() {
    Iterator<Long> boxes = boxed().iterator();
    return new PrimitiveIterator.OfLong() {
      public boolean hasNext() { return boxes.hasNext(); }
      public long nextLong() { return boxes.next(); }
    };
  }
}
