package java.util;

public abstract class AbstractCollection<E> implements Collection<E> {
  public String toString() {
    StringJoiner all = new StringJoiner(", ", "[", "]");
    for (E e : this) all.add(e == this ? "(this Collection)" : String.valueOf(e));
    return all.toString();
  }
}
