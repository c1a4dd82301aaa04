/** How tables hang together as parents and children, by foreign keys or by Relations. */
package io.sheaf.relation;
