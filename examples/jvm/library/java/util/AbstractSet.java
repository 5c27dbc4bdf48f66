package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
  public boolean equals(Object other) {
    return other instanceof Set<?> set && set.size() == size() && containsAll(set);
  }
  public int hashCode() {
    int sum = 0;
    for (E e : this) sum += Objects.hashCode(e);
    return sum;
  }
}
