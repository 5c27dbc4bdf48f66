package java.lang;

import java.util.*;
import java.util.function.Consumer;

public interface Iterable<T> {
  Iterator<T> iterator();
  default void forEach(Consumer<? super T> action) {
    for (T e : this) action.accept(e);
  }
  default Spliterator<T> spliterator() { return Spliterators.spliteratorUnknownSize(iterator(), 0); }
}
