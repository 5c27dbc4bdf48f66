package java.util.stream;

import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.*;

public final class Collectors {
  private Collectors() {}
  static <T, A, R> Collector<T, A, R> of(Supplier<A> start, BiConsumer<A, T> add, Function<A, R> finish) {
    return new Collector<>() {
      public Supplier<A> supplier() { return start; }
      public BiConsumer<A, T> accumulator() { return add; }
      public Function<A, R> finisher() { return finish; }
    };
  }
  /** Gathers the elements, and then treats them as a stream. */
  private static <T, R> Collector<T, ?, R> streaming(Function<Stream<T>, R> f) {
    return collectingAndThen(Collectors.<T>toList(), all -> f.apply(all.stream()));
  }
  public static <T, A, R, S> Collector<T, A, S> collectingAndThen(
      Collector<T, A, R> first, Function<R, S> f) {
    return of(first.supplier(), first.accumulator(), first.finisher().andThen(f));
  }
  public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> start) {
    return of(start, (C all, T e) -> all.add(e), all -> all);
  }
  public static <T> Collector<T, ?, List<T>> toList() { return toCollection(ArrayList::new); }
  public static <T> Collector<T, ?, Set<T>> toSet() { return toCollection(HashSet::new); }
  public static <T> Collector<T, ?, List<T>> toUnmodifiableList() { return streaming(Stream::toList); }
  public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
    return collectingAndThen(Collectors.<T>toList(), Set::copyOf);
  }
  public static Collector<CharSequence, ?, String> joining() { return joining(""); }
  public static Collector<CharSequence, ?, String> joining(CharSequence separator) {
    return joining(separator, "", "");
  }
  public static Collector<CharSequence, ?, String> joining(
      CharSequence separator, CharSequence prefix, CharSequence suffix) {
    return of(() -> new StringJoiner(separator, prefix, suffix), StringJoiner::add, StringJoiner::toString);
  }
  public static <T, U, A, R> Collector<T, ?, R> mapping(
      Function<? super T, ? extends U> f, Collector<? super U, A, R> next) {
    return of(next.supplier(), (A all, T e) -> next.accumulator().accept(all, f.apply(e)), next.finisher());
  }
  public static <T, U, A, R> Collector<T, ?, R> flatMapping(
      Function<? super T, ? extends Stream<? extends U>> f, Collector<? super U, A, R> next) {
    return streaming(all -> all.<U>flatMap(f).collect(next));
  }
  public static <T, A, R> Collector<T, ?, R> filtering(
      Predicate<? super T> test, Collector<? super T, A, R> next) {
    return streaming(all -> all.filter(test).collect(next));
  }
  public static <T, P, Q, R> Collector<T, ?, R> teeing(
      Collector<? super T, ?, P> a, Collector<? super T, ?, Q> b, BiFunction<? super P, ? super Q, R> f) {
    return collectingAndThen(
        Collectors.<T>toList(), all -> f.apply(all.stream().collect(a), all.stream().collect(b)));
  }
  public static <T> Collector<T, ?, Long> counting() {
    return of(() -> new long[1], (long[] count, T e) -> count[0]++, count -> count[0]);
  }
  public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
    return streaming(all -> all.min(order));
  }
  public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
    return streaming(all -> all.max(order));
  }
  public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> f) {
    return streaming(all -> all.reduce(f));
  }
  public static <T> Collector<T, ?, T> reducing(T first, BinaryOperator<T> f) {
    return streaming(all -> all.reduce(first, f));
  }
  public static <T, U> Collector<T, ?, U> reducing(
      U first, Function<? super T, ? extends U> key, BinaryOperator<U> f) {
    return mapping(key, reducing(first, f));
  }
  public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> f) {
    return streaming(all -> all.mapToInt(f).sum());
  }
  public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> f) {
    return streaming(all -> all.mapToLong(f).sum());
  }
  public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> f) {
    return streaming(all -> all.mapToDouble(f).sum());
  }
  public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> f) {
    return streaming(all -> all.mapToInt(f).average().orElse(0));
  }
  public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> f) {
    return streaming(all -> all.mapToLong(f).average().orElse(0));
  }
  public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> f) {
    return streaming(all -> all.mapToDouble(f).average().orElse(0));
  }
  public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> f) {
    return streaming(all -> all.mapToInt(f).summaryStatistics());
  }
  public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> f) {
    return streaming(all -> all.mapToLong(f).summaryStatistics());
  }
  public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(
      ToDoubleFunction<? super T> f) {
    return streaming(all -> all.mapToDouble(f).summaryStatistics());
  }
  public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
    return groupingBy(key, toList());
  }
  public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
      Function<? super T, ? extends K> key, Collector<? super T, A, D> next) {
    return groupingBy(key, HashMap::new, next);
  }
  public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
      Function<? super T, ? extends K> key, Supplier<M> start, Collector<? super T, A, D> next) {
    return of(()
                  -> (Map<K, A>) start.get(),
        (Map<K, A> groups, T e)
            -> next.accumulator().accept(groups.computeIfAbsent(Objects.requireNonNull(key.apply(e),
                                                                    "element cannot be mapped to a null key"),
                                             k -> next.supplier().get()),
                e),
        groups -> {
          groups.replaceAll((k, group) -> (A) next.finisher().apply(group));
          return (M) groups;
        });
  }
  public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
    return partitioningBy(test, toList());
  }
  public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
      Predicate<? super T> test, Collector<? super T, A, D> next) {
    return groupingBy(test::test,
        () -> new TreeMap<>(Map.of(false, (D) next.supplier().get(), true, (D) next.supplier().get())), next);
  }
  public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
      Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
    return of(HashMap::new, (Map<K, U> all, T e) -> {
      K k = key.apply(e);
      U v = Objects.requireNonNull(value.apply(e)), old = all.putIfAbsent(k, v);
      if (old != null)
        throw new IllegalStateException(
            "Duplicate key " + k + " (attempted merging values " + old + " and " + v + ")");
    }, all -> all);
  }
  public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
      Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
    return toMap(key, value, merge, HashMap::new);
  }
  public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key,
      Function<? super T, ? extends U> value, BinaryOperator<U> merge, Supplier<M> start) {
    return of(start, (M all, T e) -> all.merge(key.apply(e), value.apply(e), merge), all -> all);
  }
  public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
      Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
    return collectingAndThen(Collectors.<T, K, U>toMap(key, value), Map::copyOf);
  }
  public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>> groupingByConcurrent(
      Function<? super T, ? extends K> key) {
    return groupingByConcurrent(key, toList());
  }
  public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(
      Function<? super T, ? extends K> key, Collector<? super T, A, D> next) {
    return groupingBy(key, ConcurrentHashMap::new, next);
  }
}
