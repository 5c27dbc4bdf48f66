package java.util.concurrent;

import java.util.*;

public class CopyOnWriteArraySet<E> extends KeySet<E> {
  public CopyOnWriteArraySet() { super(new SynchronizedMap<>(new LinkedHashMap<>()), true); }
}
