package java.util.stream;

import java.util.*;
import java.util.function.*;

/** A view of a stream of boxes, which does the work. */
public interface DoubleStream extends BaseStream<Double, DoubleStream> {
  Stream<Double> boxed();
  private static DoubleStream over(Stream<Double> boxes) { return () -> boxes; }
  private static OptionalDouble unboxed(Optional<Double> box) {
    return box.isPresent() ? OptionalDouble.of(box.get()) : OptionalDouble.empty();
  }
  static DoubleStream empty() { return over(Stream.empty()); }
  static DoubleStream of(double value) { return over(Stream.of(value)); }
  static DoubleStream of(double... values) { return Arrays.stream(values); }
  static DoubleStream concat(DoubleStream a, DoubleStream b) {
    return over(Stream.concat(a.boxed(), b.boxed()));
  }
  static DoubleStream generate(DoubleSupplier next) { return over(Stream.generate(next::getAsDouble)); }
  static DoubleStream iterate(double first, DoubleUnaryOperator next) {
    return over(Stream.iterate(first, next::applyAsDouble));
  }
  static DoubleStream iterate(double first, DoublePredicate more, DoubleUnaryOperator next) {
    return iterate(first, next).takeWhile(more);
  }
  default DoubleStream filter(DoublePredicate test) { return over(boxed().filter(test::test)); }
  default DoubleStream takeWhile(DoublePredicate test) { return over(boxed().takeWhile(test::test)); }
  default DoubleStream dropWhile(DoublePredicate test) { return over(boxed().dropWhile(test::test)); }
  default boolean anyMatch(DoublePredicate test) { return boxed().anyMatch(test::test); }
  default boolean allMatch(DoublePredicate test) { return boxed().allMatch(test::test); }
  default boolean noneMatch(DoublePredicate test) { return boxed().noneMatch(test::test); }
  default DoubleStream limit(long count) { return over(boxed().limit(count)); }
  default DoubleStream skip(long count) { return over(boxed().skip(count)); }
  default DoubleStream sorted() { return over(boxed().sorted()); }
  default DoubleStream distinct() { return over(boxed().distinct()); }
  default DoubleStream parallel() { return this; }
  default DoubleStream sequential() { return this; }
  default OptionalDouble findFirst() { return unboxed(boxed().findFirst()); }
  default OptionalDouble findAny() { return unboxed(boxed().findFirst()); }
  default OptionalDouble min() { return reduce(Math::min); }
  default OptionalDouble max() { return reduce(Math::max); }
  default void forEach(DoubleConsumer action) { boxed().forEach(action::accept); }
  default void forEachOrdered(DoubleConsumer action) { boxed().forEach(action::accept); }
  default IntStream mapToInt(DoubleToIntFunction f) { return boxed().mapToInt(f::applyAsInt); }
  default LongStream mapToLong(DoubleToLongFunction f) { return boxed().mapToLong(f::applyAsLong); }
  default DoubleStream map(DoubleUnaryOperator f) { return over(boxed().map(f::applyAsDouble)); }
  default<U> Stream<U> mapToObj(DoubleFunction<? extends U> f) { return boxed().map(f::apply); }
  default DoubleStream flatMap(DoubleFunction<? extends DoubleStream> f) {
    return boxed().flatMapToDouble(f::apply);
  }
  default DoubleStream peek(DoubleConsumer action) { return over(boxed().peek(action::accept)); }
  default double reduce(double first, DoubleBinaryOperator f) {
    return boxed().reduce(first, f::applyAsDouble);
  }
  default OptionalDouble reduce(DoubleBinaryOperator f) { return unboxed(boxed().reduce(f::applyAsDouble)); }
  default<R> R collect(Supplier<R> start, ObjDoubleConsumer<R> add, BiConsumer<R, R> join) {
    return boxed().collect(start, add::accept, join);
  }
  default long count() { return boxed().count(); }
  default DoubleSummaryStatistics summaryStatistics() {
    DoubleSummaryStatistics all = new DoubleSummaryStatistics();
    forEach(all);
    return all;
  }
  default double sum() { return summaryStatistics().getSum(); }
  default OptionalDouble average() {
    DoubleSummaryStatistics all = summaryStatistics();
    return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
  }
  default double[] toArray() {
    List<Double> all = boxed().toList();
    double[] result = new double[all.size()];
    Arrays.setAll(result, all::get);
    return result;
  }
  default PrimitiveIterator.OfDouble iterator() {
    Iterator<Double> boxes = boxed().iterator();
    return new PrimitiveIterator.OfDouble() {
      public boolean hasNext() { return boxes.hasNext(); }
      public double nextDouble() { return boxes.next(); }
    };
  }
}
