/** How settings and documents name columns, fields and properties. */
package io.sheaf.name;
