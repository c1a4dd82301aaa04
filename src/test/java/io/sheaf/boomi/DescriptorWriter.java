package io.sheaf.boomi;

import io.sheaf.database.ConnectionFields;
import io.sheaf.engine.OperationKind;
import io.sheaf.operation.Choice;
import io.sheaf.operation.Field;
import io.sheaf.operation.TrackedProperty;
import java.io.StringWriter;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes the connector descriptor from the declarations of the fields. */
final class DescriptorWriter {
  private final XMLStreamWriter xml;
  private int depth;

  private DescriptorWriter(XMLStreamWriter xml) {
    this.xml = xml;
  }

  static String text() throws XMLStreamException {
    StringWriter text = new StringWriter();
    XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    xml.writeStartDocument("UTF-8", "1.0");
    xml.writeCharacters("\n");
    xml.writeComment(" " + GeneratedFilesTest.NOTICE + " ");
    new DescriptorWriter(xml).connector();
    xml.close();
    return text + "\n";
  }

  private void connector() throws XMLStreamException {
    open(
        "GenericConnectorDescriptor",
        "requireConnectionForBrowse",
        "true",
        "disableDefaultObjectTypeFilter",
        "true");
    leaf(
        "description",
        "Groups and batches documents by key. Writes and reads parent and child rows in Oracle"
            + " Database, looks up rows by key lists, calls procedures and listens to tables, with"
            + " one true result for each document.");
    for (Field<?> field : ConnectionFields.all()) {
      field(field);
    }
    empty("testConnection", "method", "CUSTOM");
    for (OperationKind kind : OperationKind.values()) {
      operation(kind);
    }
    for (TrackedProperty property : TrackedProperty.values()) {
      empty("trackedProperty", "id", property.id(), "label", property.label());
    }
    close();
  }

  private void operation(OperationKind kind) throws XMLStreamException {
    if (kind == OperationKind.LISTEN) {
      open("operation", "types", "LISTEN");
    } else {
      open("operation", "types", "EXECUTE", "customTypeId", kind.name());
      attributes("customTypeLabel", kind.label(), "trackedDocument", "user");
    }
    if (!kind.usesDatabase()) {
      // Without an import, the form lets the user choose any profile.
      attributes("supportsBrowse", "false");
    }
    for (Field<?> field : kind.definition().fields()) {
      field(field);
    }

    close();
  }

  private void field(Field<?> field) throws XMLStreamException {
    open("field", "id", field.id(), "label", field.label());
    switch (field.type()) {
      case LIST -> attributes("type", "string", "displayType", "list");
      case TEXT_AREA -> attributes("type", "string", "displayType", "textarea");
      default -> attributes("type", field.type().name().toLowerCase(Locale.ROOT));
    }
    if (field.scope() != Field.Scope.OPERATION) {
      attributes("scope", field.scope() == Field.Scope.BOTH ? "both" : "browseOnly");
    }
    leaf("helpText", field.help());
    if (!field.defaultText().isEmpty()) {
      leaf("defaultValue", field.defaultText());
    }
    for (Choice choice : field.choices()) {
      open("allowedValue", "label", choice.label());
      leaf("value", choice.name());
      close();
    }
    if (field.controller() != null) {
      open("visibilityCondition");
      open("valueCondition", "fieldId", field.controller().id());
      for (String value : field.shownFor()) {
        leaf("value", value);
      }
      close();
      close();
    }
    close();
  }

  private void open(String name, String... attributes) throws XMLStreamException {
    newLine(depth++);
    xml.writeStartElement(name);
    attributes(attributes);
  }

  private void close() throws XMLStreamException {
    newLine(--depth);
    xml.writeEndElement();
  }

  private void empty(String name, String... attributes) throws XMLStreamException {
    newLine(depth);
    xml.writeEmptyElement(name);
    attributes(attributes);
  }

  private void leaf(String name, String text) throws XMLStreamException {
    newLine(depth);
    xml.writeStartElement(name);
    xml.writeCharacters(text);
    xml.writeEndElement();
  }

  private void attributes(String... namesAndValues) throws XMLStreamException {
    for (int i = 0; i < namesAndValues.length; i += 2) {
      xml.writeAttribute(namesAndValues[i], namesAndValues[i + 1]);
    }
  }

  private void newLine(int indent) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(indent));
  }
}
