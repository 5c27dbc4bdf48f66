package java.util.function;

import java.util.Objects;

public interface Predicate<T> {
  boolean test(T t);
  default Predicate<T> negate() { return t -> !test(t); }
  default Predicate<T> and(Predicate<? super T> other) { return t -> test(t) && other.test(t); }
  default Predicate<T> or(Predicate<? super T> other) { return t -> test(t) || other.test(t); }
  static <T> Predicate<T> not(Predicate<? super T> target) { return t -> !target.test(t); }
  static <T> Predicate<T> isEqual(Object target) { return t -> Objects.equals(target, t); }
}
