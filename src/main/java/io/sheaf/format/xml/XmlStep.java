package io.sheaf.format.xml;

import static io.sheaf.name.FieldNames.Closeness.NONE;

import io.sheaf.format.RecordLimits;
import io.sheaf.format.WantedName;
import io.sheaf.name.FieldNames.Closeness;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * One step of a path, which follows the events inside an element and holds what it found there. It
 * judges each child at its end, so a condition may stand after the value. The name that is spelled
 * most nearly wins; two that match equally well are ambiguous.
 *
 * <p>A depth counts from that element: its children are at 1.
 */
final class XmlStep {
  static final String REPEATED = "occurs more than once";

  private final WantedName name;
  private final boolean attribute;
  private @Nullable XmlStep next;
  private final List<XmlStep> conditions = new ArrayList<>();

  /** The next step and the conditions, which all look inside the open child. */
  private XmlStep[] inside = {};

  private int position;
  private @Nullable String onlyValue;

  /** How many children have met the conditions, by how well their names match. */
  private final Map<Closeness, Integer> seen = new EnumMap<>(Closeness.class);

  /** How well the name of the open child matches. */
  private Closeness open = NONE;

  private final StringBuilder content = new StringBuilder();
  private boolean holdsElements;

  private Closeness best = NONE;
  private @Nullable String value;
  private @Nullable String fault;

  XmlStep(String name, boolean attribute) {
    this.name = new WantedName(name);
    this.attribute = attribute;
  }

  boolean isAttribute() {
    return attribute;
  }

  boolean hasPosition() {
    return position > 0;
  }

  void leadTo(XmlStep step) {
    next = step;
    lookInside(step);
  }

  /** Takes only children in which another path finds something. */
  void choose(XmlStep condition) {
    conditions.add(condition);
    lookInside(condition);
  }

  /** Takes only one of the children that meet the conditions, counted from 1. */
  void choose(int newPosition) {
    position = newPosition;
  }

  /** Makes this the last step of a condition. */
  void takeOnly(String wanted) {
    onlyValue = wanted.trim();
  }

  /** Starts anew, at the element on which the reader stands. */
  void begin(XMLStreamReader xml) {
    seen.clear();
    content.setLength(0);
    if (content.capacity() > RecordLimits.KEPT_BUFFER_BYTES) {
      content.trimToSize();
    }
    open = NONE;
    best = NONE;
    value = null;
    fault = null;
    for (int i = 0; attribute && i < xml.getAttributeCount(); i++) {
      Closeness match = name.closenessOf(xml.getAttributeLocalName(i));
      if (match != NONE) {
        offerText(match, xml.getAttributeValue(i), null);
      }
    }
  }

  void start(XMLStreamReader xml, int depth) {
    if (depth == 1) {
      open = attribute ? NONE : name.closenessOf(xml.getLocalName());
      content.setLength(0);
      holdsElements = false;
      for (int i = 0; open != NONE && i < inside.length; i++) {
        inside[i].begin(xml);
      }
    } else if (open != NONE) {
      holdsElements = true;
      for (XmlStep step : inside) {
        step.start(xml, depth - 1);
      }
    }
  }

  /** Sees text in the element at a depth. */
  void text(XMLStreamReader xml, int depth) {
    if (open == NONE) {
      return;
    }
    if (depth > 1) {
      for (XmlStep step : inside) {
        step.text(xml, depth - 1);
      }
    } else if (next == null && !holdsElements) {
      content.append(xml.getText());
    }
  }

  void end(int depth) {
    if (open == NONE) {
      return;
    }
    if (depth > 1) {
      for (XmlStep step : inside) {
        step.end(depth - 1);
      }
      return;
    }
    if (isChosen()) {
      if (next == null) {
        offerText(open, content.toString(), holdsElements ? "holds elements" : null);
      } else {
        offer(WantedName.lesser(open, next.best), next.value, next.fault);
      }
    }
    open = NONE;
  }

  @Nullable String value() {
    return value;
  }

  /** Why what was found is not one value; null if it is. */
  @Nullable String fault() {
    return fault;
  }

  private void lookInside(XmlStep step) {
    inside = Arrays.copyOf(inside, inside.length + 1);
    inside[inside.length - 1] = step;
  }

  private boolean isChosen() {
    for (XmlStep condition : conditions) {
      if (condition.best == NONE) {
        return false;
      }
    }
    return position == 0 || seen.merge(open, 1, Integer::sum) == position;
  }

  private void offerText(Closeness match, String text, @Nullable String itsFault) {
    if (onlyValue == null || (itsFault == null && onlyValue.equals(text.trim()))) {
      offer(match, text, itsFault);
    }
  }

  private void offer(Closeness match, @Nullable String text, @Nullable String itsFault) {
    if (WantedName.isCloser(match, best)) {
      best = match;
      value = text;
      fault = itsFault;
    } else if (match == best && match != NONE) {
      fault = REPEATED;
    }
  }
}
