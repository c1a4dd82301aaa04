/** The settings that writes and Call Procedure share. */
package io.sheaf.commit.settings;
