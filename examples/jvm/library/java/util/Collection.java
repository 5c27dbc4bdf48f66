package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Pipeline;
import java.util.stream.Stream;

/** All that can be done with an iterator is done here, so that the classes below stay short. */
public interface Collection<E> extends Iterable<E> {
  int size();
  default boolean isEmpty() { return size() == 0; }
  default boolean add(E e) { throw new UnsupportedOperationException(); }
  default boolean contains(Object value) {
    for (E e : this)
      if (Objects.equals(value, e)) return true;
    return false;
  }
  default boolean remove(Object value) {
    for (Iterator<E> all = iterator(); all.hasNext();) {
      if (!Objects.equals(value, all.next())) continue;
      all.remove();
      return true;
    }
    return false;
  }
  default boolean containsAll(Collection<?> other) {
    for (Object e : other)
      if (!contains(e)) return false;
    return true;
  }
  default boolean addAll(Collection<? extends E> other) {
    boolean changed = false;
    for (Object e : other.toArray()) changed |= add((E) e);
    return changed;
  }
  default boolean removeAll(Collection<?> other) { return removeIf(other::contains); }
  default boolean retainAll(Collection<?> other) { return removeIf(e -> !other.contains(e)); }
  default boolean removeIf(Predicate<? super E> test) {
    boolean changed = false;
    for (Iterator<E> all = iterator(); all.hasNext();) {
      if (!test.test(all.next())) continue;
      all.remove();
      changed = true;
    }
    return changed;
  }
  default void clear() { removeIf(e -> true); }
  default Object[] toArray() {
    ArrayList<E> all = new ArrayList<>(size());
    for (E e : this) all.add(e);
    return all.toArray();
  }
  default<T> T[] toArray(T[] target) {
    Object[] all = toArray();
    if (target.length < all.length) target = Arrays.copyOf(target, all.length);
    System.arraycopy(all, 0, target, 0, all.length);
    if (target.length > all.length) target[all.length] = null;
    return target;
  }
  default<T> T[] toArray(IntFunction<T[]> make) { return toArray(make.apply(0)); }
  default Stream<E> stream() { return Pipeline.over(this); }
  default Stream<E> parallelStream() { return stream(); }
}
