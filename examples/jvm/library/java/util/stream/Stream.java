package java.util.stream;

import java.util.*;
import java.util.function.*;

/** Lazy, and always sequential. Each stage pulls from the one before: see Pipeline. */
public interface Stream<T> extends BaseStream<T, Stream<T>> {
  Supplier<Object> take();
  static <T> Stream<T> empty() { return new Pipeline<>(() -> Pipeline.END); }
  static <T> Stream<T> of(T value) { return Collections.singletonList(value).stream(); }
  static <T> Stream<T> of(T... values) { return Arrays.stream(values); }
  static <T> Stream<T> ofNullable(T value) { return value == null ? empty() : of(value); }
  static <T> Stream<T> generate(Supplier<? extends T> next) {
    return new Pipeline<>((Supplier<Object>) next);
  }
  static <T> Stream<T> iterate(T first, UnaryOperator<T> next) {
    Object[] last = {Pipeline.END};
    return new Pipeline<>(() -> last[0] = last[0] == Pipeline.END ? first : next.apply((T) last[0]));
  }
  static <T> Stream<T> iterate(T first, Predicate<? super T> more, UnaryOperator<T> next) {
    return iterate(first, next).takeWhile(more);
  }
  static <T> Stream<T> concat(Stream<? extends T> a, Stream<? extends T> b) {
    return List.of(a, b).stream().flatMap(part -> part);
  }
  default Stream<T> filter(Predicate<? super T> test) {
    Supplier<Object> source = take();
    return new Pipeline<>(() -> {
      Object e = source.get();
      while (e != Pipeline.END && !test.test((T) e)) e = source.get();
      return e;
    });
  }
  default<R> Stream<R> map(Function<? super T, ? extends R> f) {
    Supplier<Object> source = take();
    return new Pipeline<>(() -> {
      Object e = source.get();
      return e == Pipeline.END ? e : f.apply((T) e);
    });
  }
  default<R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> f) {
    Supplier<Object> parts = map(f).filter(Objects::nonNull).take();
    return new Pipeline<>(new Supplier<>() {
      Supplier<Object> part = empty().take();
      public Object get() {
        for (;;) {
          Object e = part.get();
          if (e != Pipeline.END || (e = parts.get()) == Pipeline.END) return e;
          part = ((Stream<?>) e).take();
        }
      }
    });
  }
  default<R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> f) {
    return flatMap(e -> {
      List<R> out = new ArrayList<>();
      f.accept(e, (Consumer<R>) out::add);
      return out.stream();
    });
  }
  default Stream<T> limit(long count) {
    if (count < 0) throw new IllegalArgumentException(Long.toString(count));
    Supplier<Object> source = take();
    long[] left = {count};
    return new Pipeline<>(() -> left[0]-- > 0 ? source.get() : Pipeline.END);
  }
  default Stream<T> skip(long count) {
    long[] left = {count};
    return filter(e -> left[0]-- <= 0);
  }
  default Stream<T> takeWhile(Predicate<? super T> test) {
    boolean[] open = {true};
    return (Stream<T>) map(e -> (open[0] = open[0] && test.test(e)) ? e : Pipeline.END);
  }
  default Stream<T> dropWhile(Predicate<? super T> test) {
    boolean[] open = {false};
    return filter(e -> open[0] = open[0] || !test.test(e));
  }
  default Stream<T> peek(Consumer<? super T> action) {
    return map(e -> {
      action.accept(e);
      return e;
    });
  }
  default Stream<T> distinct() { return filter(new HashSet<T>()::add); }
  default Stream<T> sorted() { return sorted(null); }
  default Stream<T> sorted(Comparator<? super T> order) {
    return Pipeline.over(() -> {
      List<T> all = collect(Collectors.toList());
      all.sort(order);
      return all.iterator();
    });
  }
  default IntStream mapToInt(ToIntFunction<? super T> f) {
    Stream<Integer> boxes = map(f::applyAsInt);
    return () -> boxes;
  }
  default LongStream mapToLong(ToLongFunction<? super T> f) {
    Stream<Long> boxes = map(f::applyAsLong);
    return () -> boxes;
  }
  default DoubleStream mapToDouble(ToDoubleFunction<? super T> f) {
    Stream<Double> boxes = map(f::applyAsDouble);
    return () -> boxes;
  }
  default IntStream flatMapToInt(Function<? super T, ? extends IntStream> f) {
    return map(f).flatMap(IntStream::boxed).mapToInt(x -> x);
  }
  default LongStream flatMapToLong(Function<? super T, ? extends LongStream> f) {
    return map(f).flatMap(LongStream::boxed).mapToLong(x -> x);
  }
  default DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> f) {
    return map(f).flatMap(DoubleStream::boxed).mapToDouble(x -> x);
  }
  default void forEach(Consumer<? super T> action) {
    Supplier<Object> source = take();
    for (Object e; (e = source.get()) != Pipeline.END;) action.accept((T) e);
  }
  default void forEachOrdered(Consumer<? super T> action) { forEach(action); }
  default<U> U reduce(U result, BiFunction<U, ? super T, U> f, BinaryOperator<U> join) {
    Supplier<Object> source = take();
    for (Object e; (e = source.get()) != Pipeline.END;) result = f.apply(result, (T) e);
    return result;
  }
  default T reduce(T first, BinaryOperator<T> f) { return reduce(first, f, f); }
  default Optional<T> reduce(BinaryOperator<T> f) {
    Supplier<Object> source = take();
    Object first = source.get();
    return first == Pipeline.END ? Optional.empty()
                                 : Optional.of(new Pipeline<T>(source).reduce((T) first, f));
  }
  default<R> R collect(Supplier<R> start, BiConsumer<R, ? super T> add, BiConsumer<R, R> join) {
    R result = start.get();
    forEach(e -> add.accept(result, e));
    return result;
  }
  default<R, A> R collect(Collector<? super T, A, R> collector) {
    return collector.finisher().apply(collect(collector.supplier(), collector.accumulator(), null));
  }
  default List<T> toList() { return Collections.unmodifiableList(collect(Collectors.toList())); }
  default Object[] toArray() { return toList().toArray(); }
  default<A> A[] toArray(IntFunction<A[]> make) { return toList().toArray(make); }
  default long count() {
    long[] count = {0};
    forEach(e -> count[0]++);
    return count[0];
  }
  default Optional<T> min(Comparator<? super T> order) { return reduce(BinaryOperator.minBy(order)); }
  default Optional<T> max(Comparator<? super T> order) { return reduce(BinaryOperator.maxBy(order)); }
  default Optional<T> findFirst() {
    Object first = take().get();
    return first == Pipeline.END ? Optional.empty() : Optional.of((T) first);
  }
  default Optional<T> findAny() { return findFirst(); }
  default boolean anyMatch(Predicate<? super T> test) { return filter(test).take().get() != Pipeline.END; }
  default boolean allMatch(Predicate<? super T> test) { return !anyMatch(test.negate()); }
  default boolean noneMatch(Predicate<? super T> test) { return !anyMatch(test); }
  default Iterator<T> iterator() {
    Supplier<Object> source = take();
    return new Iterator<T>() {
      Object next;
      boolean pulled;
      public boolean hasNext() {
        if (!pulled) next = source.get();
        pulled = true;
        return next != Pipeline.END;
      }
      public T next() {
        if (!hasNext()) throw new NoSuchElementException();
        pulled = false;
        return (T) next;
      }
    };
  }
  interface Builder<T> extends Consumer<T> {
    Stream<T> build();
    default Builder<T> add(T e) {
      accept(e);
      return this;
    }
  }
  static <T> Builder<T> builder() {
    List<T> all = new ArrayList<>();
    return new Builder<>() {
      public void accept(T e) { all.add(e); }
      public Stream<T> build() { return all.stream(); }
    };
  }
}
