package java.util;

import java.util.function.Consumer;

/** Not one of java's classes. It iterates over a copy, and removes from the original. */
public final class Snapshot<E> implements Iterator<E> {
  private final Object[] all;
  private final Consumer<E> remover;
  private int at;
  public Snapshot(Collection<E> source, Consumer<E> remover) {
    all = source.toArray();
    this.remover = remover;
  }
  public boolean hasNext() { return at < all.length; }
  public E next() {
    if (!hasNext()) throw new NoSuchElementException();
    return (E) all[at++];
  }
  public void remove() {
    if (at == 0) throw new IllegalStateException();
    remover.accept((E) all[at - 1]);
  }
}
