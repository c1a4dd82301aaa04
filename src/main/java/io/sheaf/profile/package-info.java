/** What import needs for any operation: its fields, object types and JSON Schema builders. */
package io.sheaf.profile;
